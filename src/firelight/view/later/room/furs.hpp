#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// The coat of a pelt whose hair lies downward; `step` is its tone, 0..5.
[[nodiscard]] Color fur(Vec at, float step, int pelt);

// Hides nailed over the left wall.
void draw_insulation(Frame& frame, const Sight& sight);

// By the bedroll: the pelts held, and the clothes made of them.
void draw_furs(Frame& frame, const Sight& sight);

}  // namespace firelight::view::nights
