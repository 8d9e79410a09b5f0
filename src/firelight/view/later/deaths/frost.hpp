#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view::deaths {

// Ferns of ice on the eye itself, so they keep their place on the screen: aim the camera first. At `grown` 1
// they meet in the middle. `ice` colours the needles, the barbs and the stems, in that order.
void draw_frost_ferns(const Frame& frame, const Canvas& glow, float grown, std::span<const Color, 3> ice);

}  // namespace firelight::view::deaths
