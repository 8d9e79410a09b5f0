#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// F-DOOR-10: the lantern's red light under the shut door, and the shadow of each foot that stands in it.
// Only their number depends on who is there.
void draw_feet_under_door(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
