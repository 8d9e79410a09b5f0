#pragma once

#include "firelight/rules/omens.hpp"
#include "firelight/view/sight.hpp"

namespace firelight::view {

// F-OMEN-1: how long ago an omen began; negative until it has.
[[nodiscard]] float omen_seconds(const Sight& sight, Omen omen);

// Rises to 1 as an omen begins and is back at 0 as it ends.
[[nodiscard]] float omen_swell(const Sight& sight, Omen omen);

// The picture, the tally, the doll, and the marks that omens leave on the wall.
void draw_haunted_wall(Frame& frame, const Sight& sight);

void draw_rocking_chair(Frame& frame, const Sight& sight);
void draw_bedroll(Frame& frame, const Sight& sight);

}  // namespace firelight::view
