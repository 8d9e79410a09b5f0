#pragma once

#include "core/random.hpp"

// The kinds of figure that a tuning is made of.
namespace firelight {

using core::Span;

/// A figure that drifts as the night goes on.
struct ByHour {
    double base = 0;
    double hourly = 0;

    [[nodiscard]] constexpr double at(int hour) const { return base + (hourly * hour); }
    bool operator==(const ByHour&) const = default;
};

struct Dice {
    int low = 0;
    int high = 0;
    bool operator==(const Dice&) const = default;
};

}  // namespace firelight
