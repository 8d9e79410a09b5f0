#include "firelight/view/people/corpse.hpp"

#include "firelight/view/people/art/stranger.hpp"
#include "firelight/view/people/gait.hpp"

namespace firelight::view {
namespace {

constexpr Palette kSpent = kWardrobe.with({{'n', kSoot}, {'r', kIron}, {'s', kAsh}});

constexpr float kTopples = 0.35F;
constexpr float kLands = 0.9F;
constexpr float kStirs = 2.6F;
constexpr float kEyesOpen = 0.45F;  // as a share of her rising
constexpr float kDragSeconds = 0.8F;
constexpr Vec kShoulder{20, 6};
constexpr int kAshFlakes = 16;

// She rears back for a last breath, then falls toward the fire.
void draw_toppling(const Canvas& canvas, float seconds) {
    const Figure figure = seated_stranger();
    const float fallen = ease_in(progress(seconds, kTopples, kLands));
    const float gasp = arch(progress(seconds, 0, 2 * kTopples));
    canvas.warp(figure.sprite.with(kSpent), kStrangerSeat,
                {.pivot = figure.feet,
                 .scale = {1 + 0.15F * fallen, 1 + 0.06F * gasp - 0.55F * fallen},
                 .shear = 0.1F * gasp - 0.8F * fallen});
}

void draw_ash(const Canvas& canvas, float since_landing) {
    const float life = progress(since_landing, 0, 2.4F);
    if (life >= 1) return;
    for (int flake = 0; flake < kAshFlakes; ++flake) {
        const Vec from = kStrangerSeat + Vec{mix(-20, 16, scatter(flake, 1)), -4};
        const Vec drift{10 * wobble(life * 2, flake), -mix(10, 32, scatter(flake, 2))};
        canvas.plot(from + drift * ease_out(life), faded(kBone, 1 - life));
    }
}

// 0..1. Jerks come at no steady beat, and `unrest` is the share of moments that hold one.
float twitch(float seconds, float unrest, int limb) {
    const float moment = seconds * 5;
    if (scatter(whole(moment), limb, 7) > unrest) return 0;
    return recoil(fraction(moment), 1.4F);
}

}  // namespace

void draw_corpse(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.standing(kStrangerSeat.y);
    const float since_died = sight.since(EventKind::StrangerDied);
    if (since_died < kLands) {
        draw_toppling(canvas, since_died);
        return;
    }

    const Timer rising = sight.percept.stranger.rising;
    const float risen = rising.running() ? sight.through(rising) : 0;
    const float unrest = since_died < kStirs ? 0 : mix(0.1F, 0.85F, risen);
    const float seconds = sight.moment.seconds;
    const Figure figure = stranger_corpse();
    const Vec corner = kStrangerSeat - figure.feet;

    // One arm lifts by itself, high enough to show over the dialogue.
    const float lifted = ease(progress(since_died, kStirs - 0.8F, kStirs + 1.5F));
    const Sprite arm = art::kCorpseArm.with(kSpent);
    if (lifted > 0) {
        canvas.warp(arm, corner + kShoulder + Vec{0, nearest(4 - 4 * lifted - 2 * risen)},
                    {.pivot = {arm.w / 2, arm.h},
                     .turn = mix(1.3F, -0.3F, lifted) - 0.5F * twitch(seconds, unrest, 1)});
    }
    const float spasm = twitch(seconds, unrest, 2) * mix(0.3F, 1, risen);
    canvas.warp(figure.sprite.with(kSpent), kStrangerSeat,
                {.pivot = figure.feet, .scale = {1, 1 + 0.4F * spasm}, .shear = 0.3F * spasm});
    for (const float side : {-1.5F, 1.5F}) {
        const Vec eye = fine(corner + figure.eyes + Vec{0.5F + 1.5F * spasm, side - 2 * spasm});
        frame.glow().ellipse(eye, {1, 1}, faded(kSnow, progress(risen, kEyesOpen, 1)));
    }
    draw_ash(frame.lit(), since_died - kLands);
}

void draw_dragged_corpse(Frame& frame, const Sight& sight) {
    const float share = progress(sight.elapsed(sight.percept.trip.timer), 0, kDragSeconds);
    if (share >= 1) return;
    const Figure figure = stranger_corpse();
    const Vec at = mix(kStrangerSeat, kThreshold, ease(share));
    frame.standing(at.y)
        .dithered(1 - progress(share, 0.7F, 1))
        .blit(figure.sprite.with(kSpent), at - figure.feet, {.tint = gloom_at(at)});
}

}  // namespace firelight::view
