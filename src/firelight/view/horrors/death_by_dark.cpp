#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/horrors/art/art.hpp"
#include "firelight/view/horrors/scenes.hpp"
#include "firelight/view/horrors/watchers.hpp"
#include "firelight/view/room/room.hpp"

// A ring of eyes closes on the last ember, nearer after each shared blink. Then one pair opens.
namespace firelight::view::horrors {
namespace {

using Beats = beats::Dark;

struct Ring {
    int pairs;
    Vec radii;
    float scale;
    float bodies;  // how far the ember shows what the eyes belong to
    int rows;      // of each body, from the top
    float zoom;
};

constexpr std::array<Ring, Beats::kBlinks.size() + 1> kRings{
    Ring{19, {270, 118}, 1.0F, 0, 0, 1},
    Ring{11, {205, 84}, 1.05F, 0.45F, 96, 1.15F},
    Ring{7, {150, 54}, 1.15F, 0.8F, 126, 1.5F},
    Ring{5, {112, 26}, 1.45F, 1, 180, 2.3F},
};
constexpr Vec kLurkerPivot{0, 38};
constexpr Vec kBrowPivot{0, 49};
constexpr float kBlinkHalf = 0.2F;

void draw_ring(const Canvas& canvas, const Ring& ring, Vec centre, float now, float open) {
    // From the far side round to the near, which stays open for you to see the ember.
    for (int place = 0; place < ring.pairs; ++place) {
        const int step = (place + 1) / 2 * (place % 2 == 0 ? 1 : -1);
        const int seed = place + ring.pairs * 20;
        const float bearing = 1.55F * kPi * (static_cast<float>(step) + 0.4F * scatter(seed, 1) - 0.2F) /
                              static_cast<float>(ring.pairs);
        const Vec out{std::sin(bearing), -std::cos(bearing)};
        const Vec at =
            centre + Vec{out.x * ring.radii.x, out.y * ring.radii.y} * mix(0.85F, 1.1F, scatter(seed, 2));
        const Joint face{at + Vec{0, wobble(now * 1.5F, seed)},
                         ring.scale * (1 + 0.3F * out.y) * mix(0.85F, 1.15F, scatter(seed, 5)),
                         0.5F * scatter(seed, 3) - 0.25F - 0.15F * out.x};
        if (ring.bodies > 0) {
            Sprite lurker = half_lurker();
            lurker.h = std::min(lurker.h, ring.rows);
            draw_halves(canvas.faded(open), lurker, kLurkerPivot, {face.at, face.scale / 2, face.turn},
                        faded(kPitch, 1 - ring.bodies));
        }
        Eye eye = kWatcherEye;
        eye.at.x = 6;
        eye.radii = mix(eye.radii, Vec{4, 1.6F}, ring.bodies);
        eye.open = open * progress(now - 0.6F * scatter(seed, 4), beat(Beats::kEyesOpen),
                                   beat(Beats::kEyesOpen) + 0.2F);
        draw_eyes(canvas, face, eye, kWatcherIris);
    }
}

void draw_closing_ring(Frame& frame, const Sight& sight, float now) {
    std::size_t blinks = 0;
    float open = 1 - progress(now, beat(Beats::kAllShut) - 0.12F, beat(Beats::kAllShut));
    for (const double at : Beats::kBlinks) {
        if (now >= beat(at)) ++blinks;
        open = std::min(open, blink(now - beat(at), kBlinkHalf));
    }
    const Ring& ring = kRings.at(blinks);

    Stage stage = stage_of(sight);
    const float dying = progress(now, 0, beat(Beats::kAllShut) + 0.5F);
    stage.fire = mix(std::min(stage.fire, 1.0F), 0.45F, progress(now, 0, 0.8F)) * (1 - ease_in(dying));
    stage.moonlight = 1 - progress(now, 0, 1.2F);
    stage.door_open = 0;
    draw_room_back(frame, sight, stage);
    draw_indoors(frame, sight, stage);
    frame.lit().fill(kWindow, faded(kPitch, 1 - stage.moonlight));

    const Vec centre = mix(kRoom.centre(), kFire + Vec{0, -27}, static_cast<float>(blinks) / 3);
    draw_ring(shoot(frame, centre + Vec{0, 4}, ring.zoom + 0.02F * now), ring, fine(centre), now, open);
    frame.effects.vignettes.push_back({kPitch, 0.3F});
    frame.effects.fade = faded(kPitch, progress(now, beat(Beats::kAllShut), beat(Beats::kAllShut) + 0.5F));
}

// The pupils narrow on you, hold, and then swell as it springs.
void draw_huge_pair(Frame& frame, float since) {
    constexpr float kLasts = beat(Beats::kEnd - Beats::kHugePair);
    const float open = overshoot(progress(since, 0, 0.16F));
    const float pounce = ease_in(progress(since, kLasts - 0.35F, kLasts));
    const Canvas canvas = shoot(frame, kRoom.centre(), 2.25F + 0.25F * since + 1.2F * pounce);
    const Joint face{fine(kRoom.centre()), 1, 0};
    draw_halves(canvas.faded(open), half_brow(), kBrowPivot, {face.at, 1 / 0.7F, 0});
    draw_eyes(canvas, face,
              {.at = {70, 0},
               .radii = {55, 28},
               .slant = -0.24F,
               .open = open,
               .pupil = mix(0.3F, 0.06F, ease_out(progress(since, 0.1F, 0.35F))) + 0.9F * pounce},
              kWatcherIris);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec glint = face({side * 70 - 17, -11 + side * 4});
        canvas.faded(progress(open, 0.8F, 1)).limb(glint, glint + Vec{6, -3}, 2.2F, 1.2F, kSnow);
    }
    shake(frame, 2.5F * recoil(since, 0.4F), since);
    frame.effects.bloom = 0.45F;
    frame.effects.fade = faded(kVoid, progress(since, kLasts - 0.08F, kLasts));
}

}  // namespace

void draw_death_by_dark(Frame& frame, const Sight& sight) {
    const float now = sight.moment.scene_seconds;
    if (now < beat(Beats::kHugePair)) {
        draw_closing_ring(frame, sight, now);
    } else {
        frame.lit(Mark::SelfLit).fill(kRoom, kPitch);
        draw_huge_pair(frame, now - beat(Beats::kHugePair));
    }
}

}  // namespace firelight::view::horrors
