#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view {

/// Sets the light in the Tain's rooms: `kTainDark`, but for exactly the columns that the candles' spans hold
/// (A-LIGHT-2). Flicker changes how bright those are, and never which they are.
void light_the_tain(const Brush& brush, const Sight& sight);

/// Hazes the rooms where they are lit, so that whoever is drawn there next stands out from an even ground.
void haze_the_light(const Brush& brush, const Sight& sight);

}  // namespace afterglass::view
