#include "firelight/view/later/creatures/lid.hpp"

#include <algorithm>

#include "firelight/view/later/creatures/debris.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view::creatures {
namespace {

// Black with damp and bound in bright iron, so that it stands out from the floor even in the fire's glare.
constexpr Palette kDampOak = kPalette.with({{'1', rgb(0x12161e)},
                                            {'2', rgb(0x1e2830)},
                                            {'3', rgb(0x34444e)},
                                            {'4', kSlate},
                                            {'j', rgb(0x6c7c94)},
                                            {'i', rgb(0x4c5870)},
                                            {'5', kFrost},
                                            {'u', kSnow},
                                            {'t', rgb(0x98a8c0)},
                                            {'s', kStone},
                                            {'r', kVoid}});
constexpr auto kLid = sprite<R"(
    ..0111j5j1222211122221122111j5j110..
    ..0222ijh2221222222122222222ijh220..
    .01111i5h1111111#hih#1111111i5h1110.
    .0####ijh######tuhjhts######ijh####.
    .02322ijh22232tu#####ts22322ijh2220.
    021222i5h12222ts#111#tr22221i5h21220
    0#####ijh######ttuuttr######ijh####0
    0232222j22232221#rrr#12223222j222320
    034333343334433333334433343334333430
    011211111211111112111111111211111210
)">(kDampOak);

constexpr Palette kSillWood =
    kPalette.with({{'f', kOak}, {'e', kWood}, {'d', kUmber}, {'c', kBark}, {'j', kStone}});

// The sill that the lid lies in, and the gap between them.
constexpr auto kCurb = sprite<R"(
    ...0000000000000000000000000000000000000....
    ...0deedddhjheeddeeeddddeeeddeedhjhddeed0...
    ..0dc####################################0..
    ..0d####################################c0..
    ..0d####################################c0..
    .0dc####################################cd0.
    .0dc####################################cd0.
    .0d######################################d0.
    .0e######################################e0.
    0dc######################################cd0
    0dc######################################cd0
    0e########################################e0
    0e########################################e0
    0e########################################e0
    0feeffeeefffeeeffeeffffeeeffeeeefffeeffeeef0
    0bbcbbbbabbbbcbbbbbabbbbbcbbbbbabbbbcbbbbba0
    .000000000000000000000000000000000000000000.
)">(kSillWood);

// Fresh pine, pale against the lid.
constexpr Palette kFreshPine =
    kPalette.with({{'u', kSap}, {'f', kPine}, {'e', kOak}, {'d', kWood}, {'c', kUmber}});
constexpr auto kBeam = sprite<R"(
    .00000000000000000000000000000000000000000000.
    0uufffffuufhjhuuufffuuuuffffuuuuhjhfffuuufffe0
    0ffeeffffffhihfffeefffffffeeffffhihffeeffffed0
    0eeeeeddeeeg5geeeeeeeddceeeeeeeeg5geeeeeddedc0
    0ddcdddddddghgdddccddddddddddcddghgdddddddccb0
    .00000000000000000000000000000000000000000000.
)">(kFreshPine);

constexpr auto kBrokenBeam = sprite<R"(
    .000000000000000000....
    0uuffhjhuufffuuuuuu00..
    0ffeehihffeeffffu000uu0
    0eeddg5geeeeddeffuu00..
    0ddcdghgddccdde000ff0..
    .00000000000000...00...
)">(kFreshPine);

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

constexpr int kLidThickness = 2;
constexpr float kFlare = 0.3F;  // the raised edge is nearer, and so wider
constexpr float kSkew = 5;      // rows by which each end of the beam is off the level
constexpr float kWreckStays = 25;
constexpr Vec kRingRadii{27, 10};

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
        const Vec at =
            kHatch.centre() + Vec{side * mix(11, 11, flown), mix(-10, -7, flown) - 24 * arch(flown)};
        canvas.warp(kBrokenBeam, at,
                    {.pivot = {12, 3}, .turn = side * (2 * kPi + 0.8F) * flown, .flip = side > 0});
    }
    const Rect middle{kHatch.x + 12, kHatch.y - 8, 12, 4};
    draw_burst(frame.glow(), {.from = middle, .speed = {50, 40}, .motes = 40, .color = kSap}, since);
}

}  // namespace

Canvas above_rim(const Canvas& glow) { return glow.clipped(fine(Rect{0, 0, kRoom.w, kHatch.bottom()})); }

void draw_curb(Frame& frame) { frame.lit().blit(kCurb, kHatch.corner() - Vec{4, 3}); }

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
    constexpr int kFace = kLid.h - kLidThickness;
    // Its face is foreshortened as it tips up toward the eye, until only its edge is left.
    const int edge = kHatch.bottom() - 1 - nearest(gap) - kLidThickness;
    const int face = std::max(edge - kHatch.y + 1 + std::min(nearest(gap / 2), 2), 2);
    const int flare = nearest(std::max(gap - kHatch.h, 0.0F) * kFlare);
    const Rect box{kHatch.x - flare, edge - face, kHatch.w + 2 * flare, face + kLidThickness};
    frame.lit().shade(box, [&](int x, int y) {
        const int row = y < edge ? (y - box.y) * kFace / face : kFace + y - edge;
        return kLid.with(kDampOak).at((x - box.x) * kLid.w / box.w, row);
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
    const float row = std::min(kHatch.centre().y - 4, kHatch.bottom() - gap - kLidThickness - kBeam.h);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec staple = kHatch.centre() + Vec{side * 22, 2};
        const Vec band{kHatch.centre().x + side * 18, row + 4 - side * kSkew};
        const int links = whole(staple.y - band.y);
        for (int link = 0; link < links; ++link) {
            const Vec at = mix(band, staple, static_cast<float>(link) / static_cast<float>(links));
            canvas.fill({whole(at.x), whole(at.y), 1 + link / 2 % 2, 1}, link % 2 == 0 ? kAsh : kIron);
        }
        canvas.blit(kStaple, staple - Vec{3, 0});
    }
    // It lies askew, or it would pass for one more plank.
    for (int x = 0; x < kBeam.w; ++x) {
        const float out = static_cast<float>(2 * x - kBeam.w) / kBeam.w;
        const Vec corner{kHatch.centre().x - 0.5F * kBeam.w, row - out * kSkew};
        canvas.clipped({whole(corner.x) + x, 0, 1, kRoom.h}).blit(kBeam, corner);
    }
}

void draw_salt_ring(Frame& frame, const Sight& sight) {
    constexpr int kGrains = 72;
    constexpr Color kSalt = rgb(0xb4d0ec);
    const bool whole_ring = sight.percept.gear[Gear::SaltRing];
    const float since = sight.since(EventKind::RingSpent);
    if (!whole_ring && since >= kWreckStays) return;
    const Canvas canvas = frame.lit().dithered(whole_ring ? 1 : remains(since));
    const auto heap = [&](int grain, int row, Color color) {
        const Vec at = on_ring(static_cast<float>(grain) / kGrains);
        canvas.fill({whole(at.x) - 1, whole(at.y) + row, 3, 1}, color);
    };
    for (int grain = 0; grain < kGrains && whole_ring; ++grain) {
        heap(grain, -2, kInk);
        heap(grain, 1, kInk);
    }
    for (int grain = 0; grain < kGrains; ++grain) {
        const bool burnt = !whole_ring && since > 0.2F + 0.6F * scatter(grain, 4);
        if (burnt) {
            heap(grain, -1, grain % 5 == 0 ? kSoot : kBark);
            heap(grain, 0, kUmber);
        } else {
            heap(grain, -1, kSalt);
            heap(grain, 0, scatter(grain, 2) < 0.6F ? kFrost : kSlate);
            const Vec spill{4 * wobble(0, grain), 4 * wobble(1, grain)};
            if (scatter(grain, 1) < 0.2F)
                canvas.plot(on_ring(static_cast<float>(grain) / kGrains) + spill, kSnow);
        }
    }
}

void draw_ring_burning(Frame& frame, const Sight& sight) {
    std::array<Vec, 8> flames;
    for (std::size_t i = 0; i < flames.size(); ++i) flames[i] = on_ring(static_cast<float>(i) / 14);
    draw_salt_fire(frame, flames, sight.since(EventKind::RingSpent));
}

}  // namespace firelight::view::creatures
