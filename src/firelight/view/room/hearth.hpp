#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// The flagstones and the ash bed, for the backdrop.
void draw_hearthstones(const Canvas& canvas);

// The pit, its fire, and whatever is cooking.
void draw_hearth(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
