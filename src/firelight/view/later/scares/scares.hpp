#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

void draw_jump_scare(Frame& frame, const Sight& sight);
void draw_window_scare(Frame& frame, const Sight& sight);

}  // namespace firelight::view
