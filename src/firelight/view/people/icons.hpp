#pragma once

#include "engine/pixels/sprite.hpp"
#include "firelight/rules/pictures.hpp"

namespace firelight::view {

inline constexpr int kIconSize = 11;

// Square, and drawn to stand on a dark ground.
[[nodiscard]] engine::Sprite icon(Icon which);

}  // namespace firelight::view
