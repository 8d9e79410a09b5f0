#pragma once

#include <cstdint>

namespace candles {

/// A count of the world's ticks, or a reading of its clock. Rules know no other time.
using Ticks = std::int32_t;

inline constexpr Ticks kTicksPerSecond = 60;
inline constexpr double kTickSeconds = 1.0 / kTicksPerSecond;

/// C-GAME-5: in a bot game both sides decide once a step.
inline constexpr Ticks kTicksPerStep = 3;

/// The time of what has never happened: longer ago than any rule asks about.
inline constexpr Ticks kLongAgo = -1'000'000;

/// The nearest whole number of ticks to a time that is not negative.
[[nodiscard]] constexpr Ticks to_ticks(double seconds) {
    return (static_cast<Ticks>(seconds * 2 * kTicksPerSecond) + 1) / 2;
}

[[nodiscard]] constexpr double to_seconds(Ticks ticks) {
    return static_cast<double>(ticks) / kTicksPerSecond;
}

}  // namespace candles
