#pragma once

#include <cstdint>

namespace core {

/// A count of fixed steps. Rules know no other time.
using Ticks = std::int32_t;

inline constexpr Ticks kTicksPerSecond = 20;

/// No duration is longer, so sums of durations cannot overflow.
inline constexpr Ticks kLongest = 100'000'000;

/// Rounds up to whole steps. The margin keeps a product such as 2.2 x 20, a hair over 44, at 44.
[[nodiscard]] constexpr Ticks to_ticks(double seconds) {
    constexpr double kMargin = 1e-9;
    const double steps = (seconds * kTicksPerSecond) - kMargin;
    if (steps <= 0) return 0;
    if (steps >= kLongest) return kLongest;
    const auto whole = static_cast<Ticks>(steps);
    return steps > whole ? whole + 1 : whole;
}

[[nodiscard]] constexpr double to_seconds(Ticks ticks) {
    return static_cast<double>(ticks) / kTicksPerSecond;
}

/// A rate given per second, as its change in one step.
[[nodiscard]] constexpr double per_tick(double per_second) { return per_second / kTicksPerSecond; }

/// Counts one step off `left`, and answers whether that step was its last.
[[nodiscard]] constexpr bool count_down(Ticks& left) { return left > 0 && --left == 0; }

/// Counts one step off `left`, and answers whether the wait is over. It stays over until set again.
[[nodiscard]] constexpr bool fall_due(Ticks& left) {
    if (left > 0) --left;
    return left == 0;
}

/// A countdown that remembers its length, so that its progress can be shown.
struct Timer {
    Ticks left = 0;
    Ticks length = 0;

    [[nodiscard]] static constexpr Timer of(double seconds) {
        const Ticks ticks = to_ticks(seconds) > 0 ? to_ticks(seconds) : 1;
        return {.left = ticks, .length = ticks};
    }

    [[nodiscard]] constexpr bool running() const { return left > 0; }
    [[nodiscard]] constexpr Ticks elapsed() const { return length - left; }
    /// From 0 as it starts to 1 as it runs out.
    [[nodiscard]] constexpr double progress() const {
        return length > 0 ? static_cast<double>(elapsed()) / length : 1.0;
    }
    /// Counts one step, and answers whether that step was its last.
    constexpr bool runs_out() { return count_down(left); }

    bool operator==(const Timer&) const = default;
};

}  // namespace core
