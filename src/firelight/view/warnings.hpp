#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// What the player's own state does to the whole picture: edges (P-EDGE-1, P-EDGE-2), sickness and jolts.
void add_warnings(Frame& frame, const Sight& sight);

}  // namespace firelight::view
