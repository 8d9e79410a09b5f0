#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::rooms {

/// The two goals of the Unlit, in the Tain. Both show every open crack.
void draw_veil_mirrors(const Brush& brush, const Sight& sight);

/// The mirrors that house the shades hang in the Crypt, each with a spark for every shade in it.
void draw_housing_mirrors(const Brush& brush, const Sight& sight);

}  // namespace afterglass::view::rooms
