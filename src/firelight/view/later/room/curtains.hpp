#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// Stitched pelts on a pole. Shut, they show the woman only as a shadow (F-COLD-6).
void draw_curtains(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view::nights
