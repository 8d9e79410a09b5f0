#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view::deaths {

// The player's arm against the blaze, which shines through the edges of the flesh. `wrist` is on the screen.
void draw_backlit_arm(Frame& frame, Vec wrist);

}  // namespace firelight::view::deaths
