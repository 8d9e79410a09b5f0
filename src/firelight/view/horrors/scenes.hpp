#pragma once

#include "firelight/view/stagecraft/staging.hpp"

// The horrors' death scenes. Each draws the whole picture from the seconds since the death.
namespace firelight::view::horrors {

void draw_death_by_dark(Frame& frame, const Sight& sight);
void draw_death_by_hunter(Frame& frame, const Sight& sight);
void draw_death_by_hand(Frame& frame, const Sight& sight);
void draw_death_by_hand_away(Frame& frame, const Sight& sight);

}  // namespace firelight::view::horrors
