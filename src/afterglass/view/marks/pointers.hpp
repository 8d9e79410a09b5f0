#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::marks {

/// Behind the figures: where shades are posted, and the way to a new post.
void draw_posts(const Brush& brush, const Sight& sight);

/// What is selected or pointed at, what a click would do, and the guide's hints.
void draw_pointers(const Brush& brush, const Sight& sight);

}  // namespace afterglass::view::marks
