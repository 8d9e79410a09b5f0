#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// The game's name in burning letters, the middle I a candle. `caught` runs 0..1 as the fire takes them.
void draw_logo(Frame& frame, Vec top_left, float caught, float seconds);

}  // namespace firelight::view
