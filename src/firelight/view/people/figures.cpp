#include "firelight/view/people/figures.hpp"

#include "firelight/view/people/art/dealers.hpp"
#include "firelight/view/people/art/stranger.hpp"

namespace firelight::view {
namespace {

constexpr Palette kEyeColors = kPalette.with({{'w', rgb(0xffb09a)}});

// At the glow layer's half pixels.
constexpr auto kRedEyes = sprite<R"(
    RR........RR
    RRRR....RRRR
    RRwRR..RRwRR
    .RRRn..nRRR.
    ..n......n..
)">(kEyeColors);

constexpr Vec middle_of(Sprite sprite) { return Vec{sprite.w, sprite.h} * 0.5F; }

}  // namespace

Figure standing_figure(Person who) {
    switch (who) {
        case Person::Woodcutter: return {art::kWoodcutter, {19, art::kWoodcutter.h}, {16.5F, 7.5F}};
        case Person::Trader: return {art::kTrader, {13, art::kTrader.h}, {11, 10.5F}};
        default: return {art::kStrangerStanding, {12, art::kStrangerStanding.h}, {11, 7.5F}};
    }
}

Figure seated_stranger() { return {art::kStrangerWhole, {15, art::kStrangerWhole.h}, {13, 7.5F}}; }

Figure stranger_corpse() { return {art::kCorpse, {16, 13}, {8, 8}}; }

void draw_red_eyes(Frame& frame, Vec at, float scale) {
    const Canvas glow = frame.glow();
    glow.haze(fine(at), Vec{12, 11} * scale, kVoid);
    glow.adding().haze(fine(at), Vec{20, 12} * scale, faded(kGlare, 0.22F));
    glow.warp(kRedEyes, fine(at), {.pivot = middle_of(kRedEyes), .scale = {scale, scale}});
}

}  // namespace firelight::view
