#pragma once

#include "firelight/view/people/gait.hpp"
#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// The woodcutter or the trader: coming in, dealing, or going.
void draw_dealers(Frame& frame, const Sight& sight, const Stage& stage, Side side);

}  // namespace firelight::view
