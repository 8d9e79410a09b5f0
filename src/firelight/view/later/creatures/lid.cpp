#include "firelight/view/later/creatures/lid.hpp"

#include <algorithm>

#include "firelight/view/later/creatures/debris.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view::creatures {
namespace {

// Grey with age and bound in bright iron, so that it stands out from the floor even in the fire's glare.
constexpr Palette kOldOak = kPalette.with({{'b', kInk},
                                           {'c', kNight},
                                           {'d', kDusk},
                                           {'e', kIron},
                                           {'f', kStone},
                                           {'j', kSnow},
                                           {'i', kFrost},
                                           {'h', kSlate},
                                           {'g', kSlate}});

constexpr auto kBeam = sprite<R"(
    .00000000000000000000000000000000000000000000.
    0ffeejifffeeeeffffeeefffffeeeeefffeeeeejieeed0
    0feeejheeeeddeeeeeeeeeeddeeeeeeeeeedeeejhedde0
    0dedcihdddddddcccddddbcdddddccccdddddddihddcc0
    0cdcchgccbbcccccccccdbbcccccccccccbbccchgccbb0
    0bbbbhgbbbbbbbabbbbbbbbbbbabbbbbbbbbbbbhgbbaa0
    .00000000000000000000000000000000000000000000.
)">(kOldOak);

constexpr auto kBrokenBeam = sprite<R"(
    .0000000000000000000......
    0ffeejifffeeeeffffeff00...
    0feeejheeeeddeeeeeffffff0.
    0dedcihdddddddcccdeff000..
    0cdcchgccbbcccccccceeff0..
    0bbbbhgbbbbbbbabbbe0000...
    .000000000000000000.......
)">(kPalette);

constexpr auto kStaple = sprite<R"(
    .0jj0.
    0j00i0
    ji..hh
)">(kPalette);

// Its underside, scored by the nails of whatever lives there.
constexpr auto kLooseLid = sprite<R"(
    000000000000000000000000000000000000
    0ccbbihccccbbcccccccbbbccccccihbccb0
    0bbbbhgbbbdbbbbdbbbbbbbbbdbbbhgbbba0
    0aaaahgaaadaadadaaaaadaaadaaahgaaaa0
    0cbccihccbcdcdccdcbbcdcdcdcccihccbb0
    0bbbbjgbbbbdbbdbdbbbdbbdbbdbbjgbbba0
    0bbabhgbbbbdbbdbbbbbdbdbbbdbbhgbaba0
    0aaaahgaaaaaaadaaaaadadaaaaaahgaaaa0
    0ccbcihccccccbbcccccccdbcccbcihcccb0
    0bbbbjgbbabbbbbbbbabbbbbbbbbbjgbbba0
    0bbbbhgbbbbbbbbbbbbbbbbbabbbbhgbbaa0
    00000hg0000000000000000000000hg00000
)">(kPalette);

// The far wall of the shaft, the top of a ladder, and the stumps of the hinges.
constexpr auto kHole = sprite<R"(
    ..0cbbbihbbbcbbbbbbbcbbbbbbbbbihbbcb0...
    ..0aba0hgabbaa0abbba0aabbbaa0ahgaba0b...
    .c0aaa0#gaaaa#0aaaaa#0aaaaa#0a#0aaa#bc..
    .c#0##0##0##0b0###0##b0##0###0##0###ac..
    .c#a0aa0#0aa0baaaaaaaba0aa0#0a0#0a0#ac..
    .c#0000###00#a0######a0#00###0###0##0bc.
    cb####0##0###a0######a0###0####0#####bc.
    cb###########a0000000a0##############ac.
    cb###########0#######0###############abc
    db###########0#######0################bc
    db####################################bc
    dc####################################cc
    cddeddcddeeddddcddddeeddcddddeddcddddccb
)">(kPalette);

constexpr int kLidThickness = 4;
constexpr float kFlare = 0.3F;  // the raised edge is nearer, and so wider
constexpr float kWreckStays = 25;
constexpr Vec kRingRadii{26, 9};

// 1 while a spent guard is still lying there, dithering away at the last.
float remains(float since) { return 1 - progress(since, kWreckStays - 2, kWreckStays); }

Vec on_ring(float share) {
    const Vec round = rotated({1, 0}, 2 * kPi * share);
    return kHatch.centre() + Vec{round.x * kRingRadii.x, 0.5F + round.y * kRingRadii.y};
}

void draw_broken_beam(Frame& frame, float since) {
    const float flown = progress(since, 0, 0.55F);
    const Canvas canvas = frame.lit().dithered(remains(since));
    for (const float side : {-1.0F, 1.0F}) {
        const Vec at = kHatch.centre() +
                       Vec{side * mix(11, 17, flown), mix(-10, 1 - 4 * side, flown) - 24 * arch(flown)};
        canvas.warp(kBrokenBeam.with(kOldOak), at,
                    {.pivot = {12, 3}, .turn = side * (2 * kPi - 0.25F) * flown, .flip = side > 0});
    }
    const Rect middle{kHatch.x + 12, kHatch.y - 8, 12, 4};
    draw_burst(frame.glow(), {.from = middle, .speed = {50, 40}, .motes = 40, .color = kSap}, since);
}

}  // namespace

Canvas above_rim(const Canvas& glow) { return glow.clipped(fine(Rect{0, 0, kRoom.w, kHatch.bottom()})); }

void draw_hole(Frame& frame) {
    frame.lit().blit(kHole, kHatch.corner() - Vec{2, 2});
    // No firelight gets far down.
    const Rect depths = fine(Rect{kHatch.x, kHatch.y + 2, kHatch.w, kHatch.h - 2});
    for (int row = 0; row < depths.h; ++row)
        frame.glow().fill({depths.x, depths.y + row, depths.w, 1},
                          faded(kVoid, static_cast<float>(row) / 16));
}

void draw_underside(Frame& frame, float gap) {
    const int edge = kHatch.bottom() - nearest(gap);
    const Canvas canvas = frame.lit();
    for (int y = edge; y < kHatch.y; ++y) {
        const float raised = static_cast<float>(kHatch.y - y);
        const int flare = nearest(raised * kFlare) - 1;
        canvas.shade({kHatch.x - flare, y, kHatch.w + 2 * flare, 1}, [&](int x, int) {
            const float out =
                (static_cast<float>(x) - kHatch.centre().x) / (0.5F * kHatch.w + static_cast<float>(flare));
            if (std::abs(std::abs(out) - 0.66F) < 0.07F) return kSoot;
            if (std::abs(out) > 0.94F) return kUmber;
            return (y - edge) % 4 == 3 ? kVoid
                                       : tone(kWoodRamp, 0.3F + raised / 9 + 0.7F * grain({x, y - edge}, 21));
        });
    }
}

void draw_lid(Frame& frame, float gap) {
    const int edge = kHatch.bottom() - nearest(gap) - kLidThickness;
    const int flare = nearest(std::max(gap - kHatch.h, 0.0F) * kFlare) + 1;
    const Canvas canvas = frame.lit();
    const int top = std::min(edge - 1, kHatch.y);
    canvas.shade({kHatch.x - flare, top, kHatch.w + 2 * flare, edge - top + kLidThickness},
                 [&](int x, int y) {
                     const int across = x - kHatch.x;
                     const bool end = across == -flare || across == kHatch.w + flare - 1;
                     if (y == top || end) return y < edge - 1 && end ? Color{} : kInk;
                     if (across / 2 == 3 || across / 2 == 14) return across % 2 == 0 ? kIron : kSoot;
                     const float face = (edge - y) % 4 == 3 ? 1.9F : 2.6F;
                     return timber((y < edge ? face : 4.2F - 0.8F * static_cast<float>(y - edge)) +
                                   0.6F * grain({x, y - edge}, 21));
                 });
}

void draw_flung_lid(Frame& frame, float since) {
    const float flown = progress(since, 0, 0.5F);
    const Vec at = mix(kHatch.centre() - Vec{0, 12}, {228, 124}, flown) - Vec{0, 44 * arch(flown)};
    frame.lit(Mark::Rimmed)
        .warp(kLooseLid, at, {.pivot = {18, 6}, .scale = {1, 1 + 0.6F * arch(flown)}, .turn = 3.35F * flown});
    draw_burst(frame.glow(), {.from = kHatch, .speed = {70, 70}, .motes = 70, .lasts = 1, .color = kPine},
               since);
}

void draw_beam(Frame& frame, const Sight& sight, float gap) {
    if (!sight.percept.gear[Gear::Beam]) {
        if (const float since = sight.since(EventKind::BeamBroke); since < kWreckStays)
            draw_broken_beam(frame, since);
        return;
    }
    // It rides up on the lid until its chains are taut.
    const Canvas canvas = frame.lit();
    const float row = std::min(kHatch.centre().y - 4, kHatch.bottom() - gap - kLidThickness - kBeam.h + 2);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec staple = kHatch.centre() + Vec{side * 22, 2};
        const Vec band{kHatch.centre().x + side * 18, row + 4};
        const int links = whole(staple.y - band.y);
        for (int link = 0; link < links; ++link) {
            const Vec at = mix(band, staple, static_cast<float>(link) / static_cast<float>(links));
            canvas.fill({whole(at.x), whole(at.y), 1 + link / 2 % 2, 1}, link % 2 == 0 ? kAsh : kIron);
        }
        canvas.blit(kStaple, staple - Vec{3, 0});
    }
    canvas.blit(kBeam, {kHatch.centre().x - 0.5F * kBeam.w, row});
}

void draw_salt_ring(Frame& frame, const Sight& sight) {
    constexpr int kGrains = 110;
    const bool whole_ring = sight.percept.gear[Gear::SaltRing];
    const float since = sight.since(EventKind::RingSpent);
    if (!whole_ring && since >= kWreckStays) return;
    const Canvas canvas = frame.lit().dithered(whole_ring ? 1 : remains(since));
    for (int grain = 0; grain < kGrains; ++grain) {
        const Vec at = on_ring(static_cast<float>(grain) / kGrains);
        const bool burnt = !whole_ring && since > 0.2F + 0.6F * scatter(grain, 4);
        canvas.plot(at + Vec{0, 1}, burnt ? kInk : kSlate);
        canvas.plot(at, burnt                      ? (grain % 7 == 0 ? kStone : kSoot)
                        : scatter(grain, 2) < 0.6F ? kSnow
                                                   : kFrost);
        if (!burnt && scatter(grain, 1) < 0.12F)
            canvas.plot(at + Vec{2 * wobble(0, grain), 2 * wobble(1, grain)}, kSnow);
    }
}

void draw_ring_burning(Frame& frame, const Sight& sight) {
    std::array<Vec, 8> flames;
    for (std::size_t i = 0; i < flames.size(); ++i) flames[i] = on_ring(static_cast<float>(i) / 14);
    draw_salt_fire(frame, flames, sight.since(EventKind::RingSpent));
}

}  // namespace firelight::view::creatures
