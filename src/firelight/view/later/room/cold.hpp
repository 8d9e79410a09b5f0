#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// Heaped snow whose foot is centred on `foot`; `size` is half its width, and its height.
void draw_snow_heap(const Canvas& canvas, Vec foot, Vec size);

// In a blizzard: frost out of the corners above room cold 35, and the drift under the window.
void draw_frost_and_drift(Frame& frame, const Sight& sight);

void draw_icicles(Frame& frame, const Sight& sight);

// The player's breath from own cold 50, and P-EDGE-1's frost from 85.
void draw_own_cold(Frame& frame, const Sight& sight);

}  // namespace firelight::view::nights
