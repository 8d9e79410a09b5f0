#include "firelight/view/later/scares/flash.hpp"

#include "firelight/view/deaths/art.hpp"
#include "firelight/view/later/deaths/art/art.hpp"
#include "firelight/view/later/deaths/frost.hpp"
#include "firelight/view/later/deaths/hinged.hpp"
#include "firelight/view/later/deaths/wanderer.hpp"
#include "firelight/view/later/scares/art/art.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view::scares {
namespace {

using namespace deaths;  // NOLINT(google-build-using-namespace)

constexpr Color kWhite = rgb(0xf6f8f2);
constexpr Vec kMiddle = fine(kRoom.centre());

void draw_famine(Frame& frame, float through) {
    const Sprite face = famine_face();
    draw_hinged(shoot(frame, kRoom.centre(), 1.9F + 0.4F * through), face, kMiddle,
                {.pivot = Vec{face.w, face.h} * 0.5F, .rows = {144, 174, mix(0.5F, 1.2F, through)}});
}

// The glare is so fierce that your bones show through them.
void draw_hands_in_fire(Frame& frame, float through) {
    using Finger = std::array<Vec, 5>;  // its joints in the sprite, from the wrist
    constexpr std::array kFingers{Finger{{{62, 106}, {85, 69}, {101, 52}, {108, 40}, {109, 32}}},
                                  Finger{{{60, 105}, {75, 61}, {86, 38}, {91, 22}, {89, 12}}},
                                  Finger{{{57, 104}, {63, 58}, {68, 32}, {70, 15}, {66, 6}}},
                                  Finger{{{54, 104}, {50, 62}, {49, 38}, {49, 22}, {45, 13}}},
                                  Finger{{{52, 108}, {40, 92}, {24, 76}, {17, 60}, {20, 50}}}};
    const Sprite bone = long_bone();
    for (int tongue = 0; tongue < 9; ++tongue) {
        draw_flame(
            frame,
            {.base = {76 + 21 * tongue, 146}, .size = {34, mix(70, 125, scatter(tongue))}, .seed = tongue},
            0);
    }
    const Canvas glow = shoot(frame, kRoom.centre(), 1.8F + 0.2F * through);
    for (const float side : {-1.0F, 1.0F}) {
        constexpr Vec kCuff{44, 150};
        constexpr float kScale = 1.2F;
        const Vec at = kMiddle + Vec{side * 94, 102};
        const auto place = [&](Vec own) {
            return at + Vec{-side * (own.x - kCuff.x), own.y - kCuff.y} * kScale;
        };
        draw_hinged(glow, numb_hand(), at,
                    {.pivot = kCuff, .scale = kScale, .flip = side > 0, .tint = faded(kBark, 0.9F)});
        for (const Finger& finger : kFingers) {
            for (std::size_t joint = 1; joint < finger.size(); ++joint)
                stretch(glow, bone, place(finger.at(joint - 1)), place(finger.at(joint)),
                        12 - static_cast<float>(joint),
                        {.palette = &kWaxPalette, .tint = faded(kFlame, 0.45F)});
        }
    }
}

void draw_ferns(Frame& frame, float through) {
    constexpr std::array kDarkIce{kSlate, kDusk, kNight};
    aim(frame, kRoom.centre(), 1.5F);
    draw_frost_ferns(frame, glow_in_shot(frame), mix(0.7F, 1, through), kDarkIce);
}

void draw_last_seen(Frame& frame, float through) {
    constexpr Vec kFeet{164, 122};
    const Canvas glow = shoot(frame, kRoom.centre(), 2 + 0.2F * through);
    const Sprite hunter = hunter_looming();
    draw_hinged(glow.faded(0.7F), hunter, kMiddle, {.pivot = {hunter.w / 2, 80}, .scale = 1.15F});
    for (int step = 1; step < 9; ++step) {
        const auto back = static_cast<float>(step);
        draw_footprint(glow, fine(kFeet + Vec{-back * 2 + (step % 2 == 0 ? 2 : -2), back * 1.6F}),
                       0.6F + back / 10, 1);
    }
    draw_wanderer(glow, {.feet = fine(kFeet), .scale = 1, .facing = Facing::Away, .stride = 0.2F}, through);
}

void draw_sleeper(Frame& frame, float through) {
    const Sprite face = sleeper_hushing();
    // A negative: whatever was brightest is burned in darkest.
    Palette negative = *face.palette;
    for (char glyph = '#'; glyph <= 'z'; ++glyph) {
        const Color color = negative[glyph];
        if (color.a != 0)
            negative = negative.with({{glyph, mix(kWhite, kNight, static_cast<float>(color.g) / 170)}});
    }
    draw_hinged(shoot(frame, kRoom.centre(), 1.8F + 0.3F * through), face.with(negative), kMiddle,
                {.pivot = Vec{face.w, face.h} * 0.5F});
}

}  // namespace

void draw_flash(Frame& frame, Death cause, float through) {
    frame.lit(Mark::SelfLit).fill(kRoom, kWhite);
    switch (cause) {
        case Death::Starve: draw_famine(frame, through); break;
        case Death::Burn: draw_hands_in_fire(frame, through); break;
        case Death::Freeze: draw_ferns(frame, through); break;
        case Death::Lost: draw_last_seen(frame, through); break;
        default: draw_sleeper(frame, through); break;
    }
    frame.effects.bloom = 0;
    // It only ever dims, so it is one flash and no more.
    frame.effects.fade = faded(kWhite, mix(0.85F, 0.18F, ease_out(through)));
    frame.effects.vignettes.push_back({faded(kInk, 0.6F), 0.6F * through});
}

}  // namespace firelight::view::scares
