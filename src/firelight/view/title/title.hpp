#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// The cabin from among the trees, under the game's name. The left third below the name is left calm for the
// menu.
void draw_title(Frame& frame, const Moment& moment);

}  // namespace firelight::view
