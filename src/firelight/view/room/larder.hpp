#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// P-ROOM-2: the meat on its rack, and the blood and salt on their shelf.
void draw_larder(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
