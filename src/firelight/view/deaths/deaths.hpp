#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// The whole picture for the deaths `mimic`, `risen`, `falseStranger`, `starve` and `burn`.
void draw_death_in_cabin(Frame& frame, const Sight& sight);

}  // namespace firelight::view
