#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// What is seen through the window; its frame, glass and boards are drawn over this.
void draw_horrors_outside(Frame& frame, const Sight& sight, const Stage& stage);

// What reaches in past the boards.
void draw_horrors_inside(Frame& frame, const Sight& sight, const Stage& stage);

void draw_eyes_in_the_dark(Frame& frame, const Sight& sight, const Stage& stage);

// The whole picture for the deaths `dark`, `hand`, `handAway` and `hunter`.
void draw_death_by_horror(Frame& frame, const Sight& sight);

}  // namespace firelight::view
