#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// The posts and lintel round a black doorway, for the backdrop.
void draw_door_frame(const Canvas& canvas);

// The door itself, and the salt before it.
void draw_door(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
