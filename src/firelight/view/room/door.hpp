#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

inline constexpr float kWidestSwing = 1.36F;  // radians

// The posts and lintel round a black doorway, for the backdrop.
void draw_door_frame(const Canvas& canvas);

// The door itself, and the salt before it.
void draw_door(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
