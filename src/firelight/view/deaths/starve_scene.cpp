#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/deaths/art.hpp"
#include "firelight/view/deaths/scenes.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// Seen through the player's own eyes: a reach for the rack, the fall, and what has been waiting for it.
namespace firelight::view::deaths {
namespace {

constexpr float kTips = beat(beats::Starve::kTips);
constexpr float kHitsFloor = beat(beats::Starve::kHitsFloor);
constexpr float kRedEyes = beat(beats::Starve::kRedEyes);
constexpr float kLastPulse = beat(beats::Starve::kPulses.back());
constexpr float kEnd = beat(beats::Starve::kEnd);

constexpr float kLyingTilt = -1.2F;

// Each beat brings the room back for a moment: 1 at the beat, then falling.
float pulse_at(float now) {
    float pulse = 0;
    for (const double when : beats::Starve::kPulses) {
        const float since = now - beat(when);
        pulse += progress(since, -0.08F, 0) * recoil(std::max(since, 0.0F), 0.6F + 0.12F * beat(when));
    }
    return clamp01(pulse);
}

float fallen(float now) {
    const float falling = progress(now, kTips, kHitsFloor);
    return mix(falling * falling, ease_in(falling), 0.6F) -
           0.05F * arch(progress(now, kHitsFloor, kHitsFloor + 0.25F));
}

void aim_at(Frame& frame, float now) {
    const float leaning = ease(progress(now, 0, kTips + 0.2F));
    const float receded = ease(progress(now, kHitsFloor + 0.3F, kEnd));
    aim(frame, mix(kRoom.centre(), kMeatRack.centre() + Vec{0, 14}, leaning), mix(1.0F, 1.9F, leaning));
    Camera& camera = frame.effects.camera;
    camera.focus = mix(camera.focus, {128, 112}, fallen(now));
    camera.zoom += 0.3F * fallen(now) - 0.6F * receded + 0.05F * pulse_at(now);
    camera.tilt = kLyingTilt * fallen(now) + 0.04F * leaning * wobble(now * 1.2F) * (1 - fallen(now));
    shake(frame, 9 * recoil(now - kHitsFloor, 0.35F), now);
}

// It reaches, misses, lands beside the face, and closes a little at each beat.
void draw_reaching_arm(Frame& frame, const Stage& stage, float dark, float now) {
    const float raised = ease_out(progress(now, 0, kTips + 0.1F));
    const float dropped = ease(progress(now, kTips + 0.35F, kHitsFloor));
    const float alive = 1 - progress(now, kHitsFloor, kLastPulse + 0.4F);
    const Vec tremor = Vec{wobble(now * 13), wobble(now * 15, 1)} * (1.4F * alive);
    const Vec wrist = mix(mix(Vec{250, 270}, {200, 122}, raised), {226, 142}, dropped);
    const float grasp = 0.4F * arch(progress(now, kTips - 0.1F, kTips + 0.7F));
    draw_own_arm(frame,
                 {.wrist = wrist + tremor,
                  .toward = mix(Vec{-0.35F, -1}, {-1, -0.55F}, dropped),
                  .size = mix(42, 46, dropped),
                  .fingers = 0.98F,
                  .spread = mix(0.8F, 0.55F, dropped),
                  .curl = grasp + 0.3F * dropped * (1 - 0.8F * alive) + 0.2F * pulse_at(now) * dropped,
                  .thumb = -1},
                 mix(Vec{-0.55F, -1}, {-1, -0.8F}, dropped), gloom(stage, mix(0.08F, 1.0F, dark * dark)));
}

struct Watcher {
    Vec at;  // on the screen
    float size;
    float wakes;  // seconds after the first
};

constexpr std::array kWatchers{Watcher{{136, 66}, 0.8F, 0}, Watcher{{92, 118}, 0.46F, 0.35F},
                               Watcher{{222, 62}, 0.4F, 0.6F}, Watcher{{84, 62}, 0.34F, 0.8F},
                               Watcher{{160, 36}, 0.3F, 0.95F}};

// They stand upright in the room, so they are seen sideways, until the nearest tilts its head to match.
void draw_watchers(Frame& frame, float now) {
    constexpr float kEyeOut = 19;
    const Canvas glow = frame.glow();
    const Sprite eye = red_eye();
    const float nearer = ease_out(progress(now, kLastPulse, kLastPulse + 0.3F));
    const float dimmed = 0.85F * progress(now, kEnd - 0.55F, kEnd);
    for (const Watcher& watcher : kWatchers) {
        const bool nearest_one = watcher.wakes == 0;
        const float open = ease(progress(now - kRedEyes - watcher.wakes, 0, 0.3F));
        const float matched = nearest_one ? ease(progress(now, kRedEyes + 0.55F, kLastPulse - 0.2F)) : 0;
        const float turn = -kLyingTilt * mix(0.35F, 1.0F, matched);
        const float size = watcher.size * (1 + (nearest_one ? 0.9F : 0.3F) * nearer);
        const Vec middle = fine(under(frame, mix(watcher.at, {150, 80}, nearest_one ? 0.7F * nearer : 0)));
        if (open <= 0) continue;
        for (const float way : {-1.0F, 1.0F}) {
            glow.warp(eye, middle + rotated({way * kEyeOut * size, 0}, turn),
                      {.pivot = Vec{eye.w, eye.h} * 0.5F,
                       .scale = Vec{1, open * (0.8F - 0.5F * dimmed)} * size,
                       .turn = turn - way * 0.2F,
                       .flip = way < 0,
                       .tint = faded(kVoid, std::max(dimmed, nearest_one ? 0 : 0.15F))});
        }
    }
}

}  // namespace

void draw_starve_scene(Frame& frame, const Sight& sight, float now) {
    const float pulse = pulse_at(now);
    const float failing = progress(now, kHitsFloor, kLastPulse + 0.5F);
    const float dark = std::max(failing * (1 - 0.55F * pulse), progress(now, kLastPulse + 0.3F, kEnd - 0.2F));
    Stage stage = stage_of(sight);
    stage.fire *= 1 - ease(progress(now, kTips, kLastPulse + 0.5F));
    stage.away = 0;

    draw_backdrop(frame, sight, stage);
    draw_furnishings(frame, sight, stage);
    draw_room_front(frame, sight, stage);
    frame.lit().fill(kWindow, faded(kVoid, 0.99F * progress(now, kHitsFloor + 0.5F, kLastPulse)));
    frame.add_light(
        {mix(kMeatRack.centre(), kFire, fallen(now)), 60, kFrost, mix(0.9F, 0.35F, clamp01(stage.fire))});
    dim_lights(frame, 1 - dark);

    aim_at(frame, now);
    draw_watchers(frame, now);
    draw_reaching_arm(frame, stage, dark, now);

    // Sight clears for the eyes alone, and loses its colour for all but them.
    const float watched = progress(now, kRedEyes - 0.3F, kRedEyes + 0.3F);
    Effects& effects = frame.effects;
    effects.blur = mix(1.3F * progress(now, kTips - 0.2F, kHitsFloor), 0.3F, watched) * (1 - pulse);
    effects.cast = faded(kMould, 0.3F * progress(now, 0, kHitsFloor) * (1 - watched));
    effects.vignettes.push_back({faded(kClot, 0.6F * pulse * (1 - failing)), 0.8F});
    darken_edges(frame, mix(0.35F, 0.85F, progress(now, 0, kLastPulse)) - 0.2F * pulse);
}

}  // namespace firelight::view::deaths
