#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::rooms {

/// Floors, the dividing wall with its doorways, and the stairs.
void draw_frame(const Brush& brush, int floors);

/// A stair's ladder, from the floor of its head to the floor of its foot.
[[nodiscard]] Rect ladder_box(int stair);

}  // namespace afterglass::view::rooms
