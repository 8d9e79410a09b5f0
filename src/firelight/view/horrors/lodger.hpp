#pragma once

#include "firelight/view/sight.hpp"

// One of the things of the dark is in the cabin before you. It hangs asleep from the tie beam until the
// first flame wakes it, looks at you, and goes up into the roof.
namespace firelight::view::horrors {

void draw_lodger(Frame& frame, const Sight& sight);

}  // namespace firelight::view::horrors
