#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

// Each is called once for each side of the Veil that shows: see `brush.side`.
namespace afterglass::view::marks {

/// Behind the figures: candles (but not their light), wards and routes.
void draw(const Brush& brush, const Sight& sight);

/// Over everything: omens, pointers, the ghost and the guide's hints.
void draw_front(const Brush& brush, const Sight& sight);

}  // namespace afterglass::view::marks
