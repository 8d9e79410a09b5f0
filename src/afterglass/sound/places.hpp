#pragma once

#include <algorithm>

#include "afterglass/rules/layout.hpp"
#include "afterglass/sound/outbox.hpp"

// The listener is at the Veil, in the middle of the keep's width.
namespace afterglass::sound {

/// 0 at the Veil, and 1 on the Deep.
[[nodiscard]] constexpr float depth_of(Spot spot, int floors) {
    return std::clamp(static_cast<float>(spot.level) / static_cast<float>(std::max(1, floors - 1)), 0.0F,
                      1.0F);
}

/// Never all in one ear.
[[nodiscard]] constexpr float pan_of(Spot spot) {
    return static_cast<float>(1.5 * (spot.x / kKeepWidth - 0.5));
}

/// The deeper in the Tain, the more water lies between.
[[nodiscard]] constexpr Manner heard_from(Spot spot, int floors) {
    const float depth = depth_of(spot, floors);
    return {.gain = 1 - (0.15F * depth), .pan = pan_of(spot), .muffle = 0.3F * depth};
}

}  // namespace afterglass::sound
