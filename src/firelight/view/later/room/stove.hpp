#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// The rack beside the fire, with frozen logs steaming on it.
void draw_drying_rack(Frame& frame, const Sight& sight, const Stage& stage);

// F-ICE-3
void draw_frozen_log_smoke(Frame& frame, const Sight& sight);

}  // namespace firelight::view::nights
