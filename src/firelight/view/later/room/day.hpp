#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// The day, by `day.hours_left`. The door stands open, since the day's panel covers the window.
void draw_clearing_by_day(const Canvas& canvas, const Sight& sight);
void light_day(Frame& frame, const Sight& sight);
void draw_sun_in_the_air(Frame& frame, const Sight& sight);

}  // namespace firelight::view::nights
