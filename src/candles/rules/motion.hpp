#pragma once

#include <algorithm>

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

/// The nearest point that is `margin` or more inside the map. What is not a number goes to the near edge.
[[nodiscard]] constexpr Vec2 kept_inside(Vec2 point, double margin) {
    const auto along = [margin](double metres, int tiles) {
        return metres > margin ? std::min(metres, tiles - margin) : margin;
    };
    return {along(point.x, kHouseWidth), along(point.z, kHouseDepth)};
}

}  // namespace candles
