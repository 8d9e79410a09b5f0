#pragma once

#include "firelight/view/people/gait.hpp"
#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// The stranger, real or false, from the doorstep to her seat and out again, alive or dead.
void draw_stranger(Frame& frame, const Sight& sight, const Stage& stage, Side side);

}  // namespace firelight::view
