#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// The whole picture of a death by cold, by the storm, in the blood hour, by her ash or for want of sleep.
void draw_later_death(Frame& frame, const Sight& sight);

// F-DOOR-8: her ash in the doorway, blown apart by the salt. It draws nothing at other times.
void draw_ash_at_salt(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
