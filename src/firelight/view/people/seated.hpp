#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// The stranger at the fire. The real one breathes, sways and shivers; the false one only stares.
void draw_seated(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
