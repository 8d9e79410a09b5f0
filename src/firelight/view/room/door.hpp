#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// The door, its frame and the salt across it.
void draw_door(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
