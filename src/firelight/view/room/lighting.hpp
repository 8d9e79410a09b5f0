#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// P-DRAW-2: sets the ambient light, the fire with its shadows, and the light from outdoors.
void light_room(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
