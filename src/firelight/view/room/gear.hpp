#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// P-ROOM-2: the traps, the lantern, the shed's cabinet, and what has been bought.
void draw_gear(Frame& frame, const Sight& sight, const Stage& stage);

// The chopping block, with the axe in it once there is one.
void draw_chopping_block(Frame& frame, const Sight& sight);

}  // namespace firelight::view
