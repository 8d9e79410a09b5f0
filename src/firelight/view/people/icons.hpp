#pragma once

#include <cstdint>

#include "engine/pixels/sprite.hpp"

namespace firelight::view {

enum class Icon : std::uint8_t {
    Wood,
    Shed,
    Raw,
    Cooked,
    Cured,
    Blood,
    Salt,
    Hunger,
    Sick,
    Sun,
    Skull,
    Count
};

inline constexpr int kIconSize = 11;

// Square, and drawn to stand on a dark ground.
[[nodiscard]] engine::Sprite icon(Icon which);

}  // namespace firelight::view
