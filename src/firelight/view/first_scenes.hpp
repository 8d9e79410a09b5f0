#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// The title, the room, and the deaths that can come on the first night.
void draw_first_scenes(Frame& frame, const Sight& sight);

}  // namespace firelight::view
