#pragma once

#include "firelight/view/people/gait.hpp"

namespace firelight::view {

// The woodcutter or the trader: coming in, dealing, or going.
void draw_dealers(Frame& frame, const Sight& sight, Side side);

}  // namespace firelight::view
