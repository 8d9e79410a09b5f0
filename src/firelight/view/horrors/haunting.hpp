#pragma once

#include "firelight/view/sight.hpp"

// The woman's visit to the window, drawn in two passes with the frame and the boards between them.
namespace firelight::view::horrors {

void draw_visit_outside(Frame& frame, const Sight& sight);
void draw_visit_inside(Frame& frame, const Sight& sight);

// P-DRAW-1: the red behind her, which also shows the boards in a dark room.
void draw_backlight(Frame& frame, float strength, float seconds);

}  // namespace firelight::view::horrors
