#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// Walls, roof and floor: the part of the lit layer that never changes, drawn once.
[[nodiscard]] const Surface& bare_cabin();

// The same anew, with `weather` painted on its timbers before anything is put in it.
[[nodiscard]] Surface build_cabin(void (*weather)(const Canvas&));

// Where the seam above the given course of logs runs; no log is quite straight.
[[nodiscard]] float seam_row(int course, float x);

}  // namespace firelight::view
