#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::marks {

/// The black mirror's trails, behind the figures.
void draw_trails(const Brush& brush, const Sight& sight);

/// The signs at their ends. At night only the Maw's target is left.
void draw_omens(const Brush& brush, const Sight& sight);

}  // namespace afterglass::view::marks
