#pragma once

#include "engine/pixels/surface.hpp"
#include "firelight/rules/achievements.hpp"

namespace firelight::view {

inline constexpr int kBadgeSize = 20;

// An achievement's square picture.
[[nodiscard]] engine::Surface badge(Achievement achievement);

}  // namespace firelight::view
