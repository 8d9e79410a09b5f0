#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// What comes under the door when it is kept shut on her ash.
void draw_ash_drift(Frame& frame, const Sight& sight);

// The door opens on the shape of whoever spoke, and then on nothing.
void draw_nobody(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view::nights
