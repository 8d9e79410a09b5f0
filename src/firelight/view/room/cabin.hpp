#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// Walls, roof and floor: the part of the lit layer that never changes, drawn once.
[[nodiscard]] const Surface& bare_cabin();

}  // namespace firelight::view
