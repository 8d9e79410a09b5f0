#pragma once

#include <cstdint>

#include "engine/pixels/surface.hpp"
#include "firelight/rules/pictures.hpp"

namespace firelight::view {

enum class Expression : std::uint8_t { Still, Blinking, Speaking, Count };

inline constexpr int kPortraitSize = 48;

// An opaque square picture.
[[nodiscard]] engine::Surface portrait(Portrait whose, Expression expression = Expression::Still);

// What a face does this long after its dialogue opened: it speaks for a while, and blinks now and then.
[[nodiscard]] Expression expression_after(float seconds);

}  // namespace firelight::view
