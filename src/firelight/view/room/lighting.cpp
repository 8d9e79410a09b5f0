#include "firelight/view/room/lighting.hpp"

#include <algorithm>

namespace firelight::view {
namespace {

constexpr Color kFirelight = rgb(0xffc484);
constexpr Color kSaltLight = rgb(0x78b4ff);
constexpr Color kMoonlight = rgb(0x6f9cff);
constexpr Color kSunlight = rgb(0xffd896);

// Shadows fall as if the fire burned this much nearer the viewer, so that they climb the back wall.
constexpr float kShadowSetback = 42;

constexpr float kWarmthWhileAway = 0.5F;
constexpr float kStoveReach = 0.8F;

float flicker(float seconds) { return 0.6F * wobble(seconds * 2.3F, 1) + 0.4F * wobble(seconds * 7.1F, 2); }

// Before the first flame the eye is used to the dark. The fire takes that away, and a dead one gives none
// back.
float night_vision(const Sight& sight) {
    constexpr float kLostBy = 3;
    if (sight.percept.phase == Phase::Unlit) return 1;
    return 1 - ease(progress(static_cast<float>(core::to_seconds(sight.percept.time)), 0, kLostBy));
}

Color ambient_of(const Sight& sight, const Stage& stage) {
    const Color cold = mix(rgb(0x070a18), rgb(0x425c9c), night_vision(sight));
    const Color night = mix(cold, rgb(0x323e6e), progress(stage.fire, 0.3F, 3));
    return mix(mix(rgb(0), night, stage.moonlight), rgb(0xa89cb4), stage.daylight);
}

}  // namespace

void light_room(Frame& frame, const Sight& sight, const Stage& stage) {
    const float seconds = sight.moment.seconds;
    const Vec dance{1.2F * wobble(seconds * 3.1F, 3) + 5 * stage.flame_lean, wobble(seconds * 3.7F, 4)};
    const float shut_in = sight.percept.gear[Gear::Stove] ? kStoveReach : 1;
    Lighting& lighting = frame.lighting;
    lighting.ambient = ambient_of(sight, stage);
    lighting.key = {.at = kFire + Vec{0, -6 - 5 * stage.fire} + dance,
                    .radius = light_radius(stage.fire) * shut_in * 1.2F * (1 + 0.035F * flicker(seconds)),
                    .color = mix(kFirelight, kSaltLight, stage.salt_blue),
                    .strength = clamp01(stage.fire * 1.4F) *
                                (1.55F + 0.04F * stage.fire + 0.13F * flicker(seconds)) *
                                mix(1, kWarmthWhileAway, stage.away) * (1 - 0.7F * stage.daylight)};
    lighting.shadows = {.source = kFire + Vec{dance.x, kShadowSetback},
                        .height = 3 + dance.y,
                        .wall_row = kFloorRow,
                        .darkness = 0.62F};

    const Color sky = mix(kMoonlight, kSunlight, stage.daylight);
    const float sky_strength =
        mix(mix(0.2F, 0.5F, night_vision(sight) * (1 - clamp01(stage.fire))) * stage.moonlight, 0.95F,
            stage.daylight);
    frame.add_light({kWindow.centre() + Vec{2, 12} + Vec{36, 26} * stage.daylight,
                     mix(42, 125, stage.daylight), sky, sky_strength});
    if (stage.door_open > 0)
        frame.add_light({kThreshold + Vec{0, -10}, 40, sky,
                         std::max(sky_strength, 0.6F * stage.moonlight) * stage.door_open});
}

}  // namespace firelight::view
