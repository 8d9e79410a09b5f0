#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

void draw_torches(Frame& frame, const Sight& sight, const Stage& stage);

// F-BUILD-4
void draw_rat(Frame& frame, const Sight& sight);

}  // namespace firelight::view::nights
