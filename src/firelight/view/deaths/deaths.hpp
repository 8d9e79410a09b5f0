#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// The whole picture for the deaths `mimic`, `risen`, `falseStranger`, `starve` and `burn`.
void draw_death_in_cabin(Frame& frame, const Sight& sight);

// F-DOOR-8: the mimic that doorway salt turns away. It draws nothing at any other time.
void draw_mimic_at_salt(Frame& frame, const Sight& sight, const Stage& stage);

// The salt line alone, burning blue.
void draw_hissing_salt(Frame& frame, float since_opened);

}  // namespace firelight::view
