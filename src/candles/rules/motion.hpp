#pragma once

#include "candles/rules/house/grid.hpp"
#include "core/portable.hpp"

namespace candles {

/// `value` moved straight toward `wanted`, by at most `most`.
[[nodiscard]] inline Vec2 approached(Vec2 value, Vec2 wanted, double most) {
    const Vec2 gap = wanted - value;
    return length_squared(gap) <= most * most ? wanted : value + capped(gap, most);
}

/// A direction of length 1, turned by `share` of its angle to `toward`, which may be of any length.
[[nodiscard]] inline Vec2 turned(Vec2 direction, Vec2 toward, double share) {
    constexpr double kAligned = 1e-4;
    const double along = dot(direction, toward);
    const double aside = cross(direction, toward);
    if (std::abs(aside) <= along * kAligned) return direction;
    const auto [sin, cos] = core::sin_cos(core::atan2(aside, along) * share);
    return unit({(direction.x * cos) - (direction.z * sin), (direction.x * sin) + (direction.z * cos)});
}

}  // namespace candles
