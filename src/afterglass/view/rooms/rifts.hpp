#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::rooms {

/// The two wounds in the Deep. They pulse, and gape as a tide comes.
void draw_rifts(const Brush& brush, const Sight& sight);

}  // namespace afterglass::view::rooms
