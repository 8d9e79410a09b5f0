#pragma once

#include <cmath>

namespace candles {

/// A place or a motion on the floor, in metres: x runs east and z south.
struct Vec2 {
    double x = 0;
    double z = 0;
    bool operator==(const Vec2&) const = default;
};

[[nodiscard]] constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
[[nodiscard]] constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
[[nodiscard]] constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.z}; }
[[nodiscard]] constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.z * factor}; }
[[nodiscard]] constexpr Vec2 operator*(double factor, Vec2 a) { return a * factor; }
[[nodiscard]] constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.z / divisor}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
constexpr Vec2& operator*=(Vec2& a, double factor) { return a = a * factor; }

[[nodiscard]] constexpr double dot(Vec2 a, Vec2 b) { return (a.x * b.x) + (a.z * b.z); }
[[nodiscard]] constexpr double cross(Vec2 a, Vec2 b) { return (a.x * b.z) - (a.z * b.x); }
[[nodiscard]] constexpr double length_squared(Vec2 a) { return dot(a, a); }
[[nodiscard]] constexpr double distance_squared(Vec2 a, Vec2 b) { return length_squared(a - b); }
[[nodiscard]] inline double length(Vec2 a) { return std::sqrt(length_squared(a)); }
[[nodiscard]] inline double distance(Vec2 a, Vec2 b) { return length(a - b); }

/// Centre to centre, the range itself included.
[[nodiscard]] constexpr bool within(Vec2 a, Vec2 b, double range) {
    return distance_squared(a, b) <= range * range;
}

/// Of length 1, or `otherwise` if it points nowhere.
[[nodiscard]] inline Vec2 unit(Vec2 a, Vec2 otherwise = {}) {
    constexpr double kNoLength = 1e-9;
    const double size = length(a);
    return size > kNoLength ? a * (1 / size) : otherwise;
}

/// Shortened to `most` if it is longer.
[[nodiscard]] inline Vec2 capped(Vec2 a, double most) {
    const double squared = length_squared(a);
    return squared > most * most ? a * (most / std::sqrt(squared)) : a;
}

}  // namespace candles
