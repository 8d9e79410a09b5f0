#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// The nails, the slot, and the cabinet's plank and salt.
void draw_defences(Frame& frame, const Sight& sight, const Stage& stage);

// F-MOON-4: red light swells and sinks round each way in that is open.
void draw_open_ways(Frame& frame, const Sight& sight);

}  // namespace firelight::view::nights
