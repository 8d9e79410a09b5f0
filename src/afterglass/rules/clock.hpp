#pragma once

#include <cstdint>

#include "core/maths.hpp"

namespace afterglass {

/// A count of ticks, or a reading of a day's or a night's clock. Rules know no other time.
using Ticks = std::int32_t;

inline constexpr Ticks kTicksPerSecond = 10;  // A-CLK-1
inline constexpr double kTickSeconds = 1.0 / kTicksPerSecond;
inline constexpr int kDaysInSeason = 7;

[[nodiscard]] constexpr Ticks to_ticks(double seconds) {
    return core::round_half_up(seconds * kTicksPerSecond);
}

[[nodiscard]] constexpr double to_seconds(Ticks ticks) {
    return static_cast<double>(ticks) / kTicksPerSecond;
}

/// The tick that lies a share of the way through a day or a night.
[[nodiscard]] constexpr Ticks share_of(Ticks length, double share) {
    return core::round_half_up(length * share);
}

}  // namespace afterglass
