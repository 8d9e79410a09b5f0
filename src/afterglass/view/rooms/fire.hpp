#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::rooms {

/// A room's fire, behind whoever fights it.
void draw_fire(const Brush& brush, const Sight& sight, int room);

/// Its nearest flames and its smoke, and the embers that warn of its spreading (A-FIRE-5).
void draw_fire_front(const Brush& brush, const Sight& sight, int room);

}  // namespace afterglass::view::rooms
