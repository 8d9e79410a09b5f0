#include "firelight/view/later/creatures/hatch.hpp"

#include <algorithm>

#include "firelight/view/later/creatures/debris.hpp"
#include "firelight/view/later/creatures/goblin.hpp"
#include "firelight/view/later/creatures/grub.hpp"
#include "firelight/view/later/creatures/lid.hpp"
#include "firelight/view/people/figures.hpp"
#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view::creatures {
namespace {

constexpr float kAjar = 12;  // enough to show its eyes, and it gets there at once
constexpr float kRaised = 20;
constexpr float kWide = 26;
constexpr float kKnocksEvery = 0.875F;
constexpr float kSlamTakes = 0.08F;
constexpr Color kCellarLight = rgb(0x9fd8d4);
constexpr Color kLeak = rgb(0x58e0cc);

// The taking of the stranger, in shares of its time.
constexpr float kGrabs = 0.2F;
constexpr float kYanks = 0.42F;
constexpr float kOverHole = 0.54F;
constexpr float kSwallowed = 0.7F;

float gap_of(const Sight& sight) {
    const HatchSeen& hatch = sight.percept.hatch;
    const float now = sight.elapsed(hatch.timer);
    const float share = sight.through(hatch.timer);
    switch (hatch.phase) {
        case HatchPhase::Creak: return 2 + (3.5F + 2.5F * share) * recoil(std::fmod(now, kKnocksEvery), 0.6F);
        case HatchPhase::Lift:
            return kAjar * ease_out(progress(now, 0, 0.35F)) + (kRaised - kAjar) * in_jerks(share, 4) +
                   0.6F * share * wobble(now * 18);
        case HatchPhase::Slammed:
            return kAjar * (1 - progress(now, 0, kSlamTakes)) + 2 * arch(progress(now, kSlamTakes, 0.25F));
        case HatchPhase::Foiled: return kRaised * (1 - ease(progress(share, 0.25F, 1)));
        case HatchPhase::Robbing:
        case HatchPhase::Taking:
            return mix(kRaised, kWide, ease_out(progress(now, 0, 0.2F))) *
                   (1 - ease_in(progress(share, 0.8F, 0.97F)));
        default: return 0;
    }
}

void draw_under_lid(Frame& frame, const Sight& sight, float gap) {
    const int rows = nearest(gap);
    const Rect opening{kHatch.x, kHatch.bottom() - rows, kHatch.w, rows};
    const Canvas glow = frame.glow().clipped(fine(opening));
    draw_underside(frame, gap);
    if (sight.percept.hatch.phase == HatchPhase::Creak) return;  // eyes mean that it can be slammed
    const float seconds = sight.moment.seconds;
    const float risen = progress(gap, 4, kRaised);
    draw_grub(glow, {.at = kHatchMouth + Vec{wobble(seconds * 0.8F), -std::min(0.72F * gap, 13.0F)},
                     .shade = {.light = 0.15F + 0.45F * risen}});
    frame.add_light({kHatchMouth - Vec{0, 6}, 22, kCellarLight, 0.5F * risen});
}

// The cellar's cold light leaks round the lid, and pours out when it jumps.
void draw_leak(Frame& frame, const Sight& sight, const Stage& stage, float gap) {
    const float seconds = sight.moment.seconds;
    const float jolt = sight.percept.hatch.phase == HatchPhase::Creak ? progress(gap, 0, 6) : 0;
    const float strength = stage.moonlight * (1 - stage.daylight) * (1 - progress(gap, 8, kAjar));
    if (sight.percept.open_ways[Way::Hatch] || strength <= 0) return;  // an open way has a light of its own
    const Canvas glow = frame.glow().faded(strength);
    const Rect box = fine(kHatch);
    for (int x = box.x; x < box.right(); x += 2) {
        const float breath = noise(static_cast<float>(x) / 5 + 0.35F * seconds, 8);
        glow.fill({x, box.bottom(), 2, 2}, faded(kLeak, 0.3F + 0.6F * breath + jolt));
        glow.fill({x, box.y - 2, 2, 1}, faded(kLeak, 0.15F + 0.5F * breath + jolt));
        const int shaft = nearest(jolt * (8 + 44 * breath * breath));
        for (const int height : {shaft, shaft * 2 / 3, shaft / 3})
            glow.fill({x, box.y - 4 - height, 2, height}, faded(kLeak, 0.22F));
    }
    frame.add_light({kHatch.centre(), 20, kCellarLight,
                     strength * (mix(0.6F, 0.12F, progress(stage.fire, 0, 3)) + 0.3F * jolt)});
}

// Two hands push at the lid, and two have hold of the floor.
void draw_gripping_fingers(Frame& frame, const Sight& sight, float gap, float out) {
    const Palette skin = shaded(kGrubPalette, {.light = 0.95F});
    const Canvas glow = frame.glow();
    const float drum = 0.08F * wave(sight.moment.seconds, 2.3F);
    for (const float side : {-1.0F, 1.0F}) {
        if (gap > 5) draw_fingers(glow, skin, kHatchMouth + Vec{side * 13, 1.5F - gap}, 0.66F * out, kPi);
        draw_fingers(glow, skin, kHatchMouth + Vec{side * 9, -0.5F}, out * (0.92F + side * drum));
    }
}

void draw_dust(Frame& frame, const Sight& sight) {
    const HatchSeen& hatch = sight.percept.hatch;
    const Canvas glow = frame.glow();
    if (hatch.phase == HatchPhase::Creak) {
        const float now = sight.elapsed(hatch.timer);
        for (int knock = 0; static_cast<float>(knock) * kKnocksEvery <= now; ++knock) {
            const float since = now - static_cast<float>(knock) * kKnocksEvery;
            const float age = progress(since, 0, 1.3F);
            for (int puff = 0; puff < 7 && age < 1; ++puff) {
                const Vec drift{5 * wobble(age * 2, puff),
                                -4 - mix(10, 24, scatter(puff, knock)) * ease_out(age)};
                glow.haze(fine(kHatchMouth + Vec{puff * 5 - 15, 0} + drift), fine(Vec{4, 3.5F}) * (1 + age),
                          faded(kBone, 0.45F * (1 - age)));
            }
            draw_burst(glow,
                       {.from = kHatch,
                        .speed = {10, 20},
                        .motes = 46,
                        .lasts = 1.3F,
                        .color = kBone,
                        .seed = knock},
                       since);
        }
    }
    const float slammed = sight.since(EventKind::HatchSlammed) - kSlamTakes;
    draw_burst(glow, {.from = kHatch.grown(2), .speed = {60, 16}, .motes = 70, .color = kBone}, slammed);
    if (slammed < 1) shake(frame, 2.5F * recoil(slammed, 0.3F), sight.moment.seconds);
}

void draw_robbing(Frame& frame, float share) {
    constexpr float kHasIt = 0.36F;
    const float out =
        ease_out(progress(share, 0, 0.2F)) - in_jerks(progress(share, kHasIt + 0.06F, 0.84F), 3);
    if (out <= 0) return;
    const Vec shoulder = kHatchMouth + Vec{9, 6};
    const Vec rack = kMeatRack.centre() + Vec{-8 + 9 * arch(progress(share, 0.15F, kHasIt)), 14};
    const Vec wrist = mix(shoulder + Vec{0, 14}, rack, out);
    const Canvas glow = above_rim(frame.glow());
    if (share > kHasIt) {
        for (const float side : {-1.0F, 1.0F}) {
            glow.warp(stolen_haunch(), fine(wrist - Vec{0, 11}),
                      {.pivot = {4, 2}, .scale = {1.7F, 1.7F}, .turn = side * 0.6F + 0.2F * wave(share, 5)});
        }
    }
    draw_long_arm(glow,
                  {.shoulder = shoulder,
                   .wrist = wrist,
                   .bow = Vec{13, -3} * out,
                   .size = 1.25F,
                   .curl = 0.15F + 0.7F * progress(share, kHasIt - 0.04F, kHasIt),
                   .toward = {-0.3F, -1}},
                  kGrubPalette);
}

void draw_taking(Frame& frame, const Sight& sight, float share) {
    const float yanked = ease_in(progress(share, kYanks, kOverHole));
    const float sunk = progress(share, kOverHole, kSwallowed);
    if (sunk >= 1) return;
    const float struggle = progress(share, kGrabs, kGrabs + 0.02F) * wobble(share * 60);
    const Figure figure = share < kYanks ? seated_stranger() : standing_figure(Person::Stranger);
    const Vec head = mix(kStrangerSeat + seated_stranger().eyes - seated_stranger().feet,
                         kHatchMouth + Vec{2, -6}, yanked) +
                     Vec{struggle, 44 * sunk * sunk};
    const float turn = 0.06F * struggle - 1.3F * yanked - 1.6F * ease_out(sunk);
    const Rect seen = sunk > 0.3F ? Rect{0, 0, kRoom.w, kHatch.bottom()} : kRoom;
    frame.standing(kStrangerSeat.y)
        .clipped(seen)
        .warp(figure.sprite, head, {.pivot = figure.eyes, .turn = turn});
    const auto& taken = sight.memory.last(EventKind::StrangerTaken);
    if (taken && taken->event.amount != 0 && sunk <= 0) draw_red_eyes(frame, head);

    // One hand over her mouth, and one on her hood.
    const float reached = ease_out(progress(share, 0, kGrabs));
    const Canvas glow = frame.glow().clipped(fine(seen));
    const float grip = 0.6F * progress(share, kGrabs - 0.03F, kGrabs);
    const float slack = reached * (1 - sunk);
    draw_long_arm(glow,
                  {.shoulder = kHatchMouth + Vec{11, -1},
                   .wrist = mix(kHatchMouth, head + Vec{5, -14}, reached),
                   .bow = Vec{-2, -28} * slack,
                   .curl = grip,
                   .toward = {0, 1}},
                  kGrubPalette);
    draw_long_arm(glow,
                  {.shoulder = kHatchMouth + Vec{-11, -1},
                   .wrist = mix(kHatchMouth, head + Vec{-9, 3}, reached),
                   .bow = Vec{-10, -16} * slack,
                   .curl = grip,
                   .toward = {1, 0}},
                  kGrubPalette);
}

}  // namespace

void draw_hatch(Frame& frame, const Sight& sight, const Stage& stage) {
    if (sight.percept.night == 1 && sight.percept.phase != Phase::Day) return;  // still part of the floor
    const HatchSeen& hatch = sight.percept.hatch;
    const float gap = gap_of(sight);
    draw_curb(frame);
    draw_salt_ring(frame, sight);
    if (gap >= 1) {
        draw_hole(frame);
        draw_under_lid(frame, sight, gap);
    }
    draw_lid(frame, gap);
    draw_leak(frame, sight, stage, gap);
    draw_beam(frame, sight, gap);
    if (hatch.phase == HatchPhase::Slammed) {
        draw_gripping_fingers(frame, sight, 0, 1 - ease_in(sight.through(hatch.timer)));
    } else if (hatch.phase > HatchPhase::Creak) {
        draw_gripping_fingers(frame, sight, gap, progress(gap, 1, kAjar));
    }
    draw_ring_burning(frame, sight);
    draw_dust(frame, sight);
}

void draw_hatch_arms(Frame& frame, const Sight& sight) {
    const HatchSeen& hatch = sight.percept.hatch;
    if (hatch.phase == HatchPhase::Robbing) draw_robbing(frame, sight.through(hatch.timer));
    if (hatch.phase == HatchPhase::Taking) draw_taking(frame, sight, sight.through(hatch.timer));
}

}  // namespace firelight::view::creatures
