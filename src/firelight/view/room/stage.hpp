#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

inline constexpr float kBlazeLevel = 5;

// The room's moving parts as smooth values. A death scene takes stage_of() and changes what it needs;
// for anything else (boards, logs) it draws from a changed copy of the percept.
struct Stage {
    float fire = 0;        // F-FIRE-1's levels and everything between, on up to kBlazeLevel
    float flame_lean = 0;  // -1..1
    float salt_blue = 0;   // 0..1, F-DARK-2
    float door_open = 0;   // 0..1
    float door_jolt = 0;   // 0..1, at each rap of a knock
    float moonlight = 1;   // scales all the cold light indoors; 0 is pitch black
    float daylight = 0;    // 0..1, through the dawn
    float away = 0;        // 0..1: the player is out, and the room is drained of warmth
};

[[nodiscard]] Stage stage_of(const Sight& sight);

// How far a hanging thing is swung, in radians: a little always, and more by an open door or broken glass.
[[nodiscard]] float draught(const Sight& sight, const Stage& stage, int thing);

// P-DRAW-2: how far the fire's light reaches, before flicker.
[[nodiscard]] float light_radius(float fire);

}  // namespace firelight::view
