#pragma once

#include <cstdint>

#include "engine/pixels/surface.hpp"

namespace firelight::view {

// A knock always shows the Door, so that no picture tells a mimic from a person (F-DOOR-4).
enum class Portrait : std::uint8_t { Stranger, FalseStranger, Corpse, Woodcutter, Trader, Door, Count };

enum class Expression : std::uint8_t { Still, Blinking, Speaking, Count };

inline constexpr int kPortraitSize = 48;

// An opaque square picture.
[[nodiscard]] engine::Surface portrait(Portrait whose, Expression expression = Expression::Still);

// What a face does this long after its dialogue opened: it speaks for a while, and blinks now and then.
[[nodiscard]] Expression expression_after(float seconds);

}  // namespace firelight::view
