#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

void draw_later_death(Frame& frame, const Sight& sight);

}  // namespace firelight::view
