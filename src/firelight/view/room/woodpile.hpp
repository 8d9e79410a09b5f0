#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// P-ROOM-2: one log end for each log, leaning when there are too many, and the logs of a fall.
void draw_woodpile(Frame& frame, const Sight& sight);

}  // namespace firelight::view
