#pragma once

#include "candles/rules/percept.hpp"

namespace candles::view {

// In metres: farther than anything travels in that time.
inline constexpr double kJumpInATick = 0.7;
inline constexpr double kJumpInADream = 1.5;  ///< G-WEB-2.

/// `now`, with all that moves taken back toward `before`. What has jumped, or changed its phase, stays.
[[nodiscard]] Percept between(const Percept& before, const Percept& now, double blend,
                              double jump = kJumpInATick);

}  // namespace candles::view
