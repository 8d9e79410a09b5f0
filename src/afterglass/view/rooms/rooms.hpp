#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

// Each is called once for each side of the Veil that shows: see `brush.side`.
namespace afterglass::view::rooms {

/// Covers the `inside_box`: rooms or twins, floors, the dividing wall, stairs, rifts and Veil mirrors.
void draw(const Brush& brush, const Sight& sight);

/// What hides the figures: flames and smoke.
void draw_front(const Brush& brush, const Sight& sight);

}  // namespace afterglass::view::rooms
