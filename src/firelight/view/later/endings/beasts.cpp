#include "firelight/view/later/endings/beasts.hpp"

#include "firelight/view/horrors/art/art.hpp"
#include "firelight/view/horrors/hunter.hpp"
#include "firelight/view/horrors/watchers.hpp"
#include "firelight/view/horrors/woman.hpp"
#include "firelight/view/later/creatures/goblin.hpp"
#include "firelight/view/later/endings/art.hpp"

namespace firelight::view::endings {

void draw_watching(const Take& take, const Watching& watching) {
    for (int pair = 0; pair < watching.pairs; ++pair) {
        const float turn = scatter(pair, 3) * 0.85F;
        const float across =
            (static_cast<float>(pair) + scatter(pair, 1)) / static_cast<float>(watching.pairs);
        const Vec at = watching.box.corner() + Vec{across * static_cast<float>(watching.box.w),
                                                   scatter(pair, 2) * static_cast<float>(watching.box.h)};
        Eye eye = horrors::kWatcherEye;
        eye.open = ease(progress(watching.awake, turn, turn + 0.15F)) *
                   blink(6 * (fraction(take.seconds / 6 + scatter(pair, 4)) - 0.5F), 0.14F);
        if (eye.open <= 0) continue;
        draw_eyes(
            take.frame.glow(),
            {fine(at), watching.scale * mix(0.6F, 1.1F, scatter(pair, 5)), 0.4F * scatter(pair, 6) - 0.2F},
            eye, horrors::kWatcherIris);
    }
}

void draw_hunter_body(const Take& take, const StandingHunter& hunter) {
    const Vec shoulders = hunter.head + Vec{0, nearest(wave(take.seconds, 0.25F))};

    draw_halves(take.canvas(), art::hunter_half_body().with(horrors::kMoonlit), {0, -4},
                {shoulders, hunter.scale * 1.15F}, faded(kVoid, 1 - hunter.lit));
}

void draw_hunter_head(const Take& take, const StandingHunter& hunter) {
    horrors::draw_hunter(take.frame.glow(), {.head = {fine(hunter.head), hunter.scale * 0.72F, hunter.turn},
                                             .lit = hunter.lit,
                                             .eyes = hunter.eyes,
                                             .grin = hunter.grin,
                                             .gape = hunter.gape});
}

void draw_distant_hunter_head(const Take& take, const StandingHunter& hunter) {
    const float scale = hunter.scale * 0.72F;
    horrors::draw_hunter(take.canvas(), {.head = {hunter.head, scale / kGlowScale, hunter.turn},
                                         .lit = hunter.lit,
                                         .eyes = 0,
                                         .grin = hunter.grin});
    horrors::draw_hunter(take.frame.glow(),
                         {.head = {fine(hunter.head), scale, hunter.turn}, .body = 0, .eyes = hunter.eyes});
}

void draw_standing_woman(const Take& take, Vec feet, float lit, float recoiling) {
    constexpr float kScale = 0.8F;
    const Joint own{fine(feet) + Vec{0, -128}, kScale, 0.1F * recoiling};
    const auto arm = [&](float side) {
        const Vec elbow = mix(Vec{26 * side, 62}, Vec{44 * side, 22}, recoiling);
        const Vec wrist = mix(Vec{28 * side, 100}, Vec{40 * side, -16}, recoiling);
        return horrors::Arm{own(elbow),
                            {{own(wrist), kScale, -side * 2.9F * recoiling}, 1 + 0.3F * recoiling}};
    };
    horrors::draw_woman(
        take.frame.glow(),
        {.head = {own.at, kScale, 0.25F - 0.6F * recoiling + 0.05F * wobble(take.seconds * 2, 3)},
         .chest = {own({0, 22}), kScale, own.turn},
         .left = arm(-1),
         .right = arm(1),
         .jaw = 8 * recoiling,
         .lit = lit,
         .stretched = 1},
        take.seconds);
}

void draw_swarm(const Take& take, Rect box, float fled) {
    constexpr int kGoblins = 9;
    for (int goblin = 0; goblin < kGoblins; ++goblin) {
        const float near = static_cast<float>(goblin) / kGoblins;
        const float across = static_cast<float>(goblin * 4 % kGoblins) / kGoblins;
        const Vec feet =
            box.corner() + Vec{across * static_cast<float>(box.w) + fled * mix(50, 90, scatter(goblin)),
                               near * static_cast<float>(box.h)};
        creatures::draw_goblin(take.frame.glow(), {.feet = feet,
                                                   .size = 0.8F + 0.4F * near,
                                                   .stance = creatures::Stance::Run,
                                                   .strides = fled * 9 + scatter(goblin, 1),
                                                   .shrieks = true,
                                                   .shade = {.light = 0.6F}});
    }
}

}  // namespace firelight::view::endings
