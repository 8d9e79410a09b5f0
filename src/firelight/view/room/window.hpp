#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// Glass, frame, boards, salt, and the snow that blows in.
void draw_window(Frame& frame, const Sight& sight);

}  // namespace firelight::view
