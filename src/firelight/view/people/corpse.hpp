#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// F-STR-6: she topples, lies still, then twitches more and more as her rising nears.
void draw_corpse(Frame& frame, const Sight& sight);

// The body sliding to the door as the drag begins.
void draw_dragged_corpse(Frame& frame, const Sight& sight);

}  // namespace firelight::view
