#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view::scares {

// For a death with no face: one white flash, with a ghost of its cause burned into it. `through` is 0..1.
void draw_flash(Frame& frame, Death cause, float through);

}  // namespace firelight::view::scares
