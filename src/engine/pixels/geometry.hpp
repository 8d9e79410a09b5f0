#pragma once

#include <cmath>

namespace engine {

// Rounds down; unlike a cast, it treats both sides of zero alike.
constexpr int whole(float value) {
    const int cut = static_cast<int>(value);
    return static_cast<float>(cut) > value ? cut - 1 : cut;
}

constexpr int nearest(float value) { return whole(value + 0.5F); }

// A place or an offset in pixels; y runs down. Takes any mix of ints and floats.
struct Vec {
    float x = 0;
    float y = 0;

    constexpr Vec() = default;
    constexpr Vec(auto across, auto down) : x(static_cast<float>(across)), y(static_cast<float>(down)) {}
    bool operator==(const Vec&) const = default;
};

constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec operator*(Vec v, float factor) { return {v.x * factor, v.y * factor}; }
constexpr float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
constexpr Vec mix(Vec from, Vec to, float share) { return from + (to - from) * share; }
inline float length(Vec v) { return std::sqrt(dot(v, v)); }

// Clockwise on screen.
inline Vec rotated(Vec v, float radians) {
    const float c = std::cos(radians);
    const float s = std::sin(radians);
    return {v.x * c - v.y * s, v.x * s + v.y * c};
}

// Whole pixels; right() and bottom() lie just outside.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    [[nodiscard]] constexpr int right() const { return x + w; }
    [[nodiscard]] constexpr int bottom() const { return y + h; }
    [[nodiscard]] constexpr Vec corner() const { return {x, y}; }
    [[nodiscard]] constexpr Vec centre() const { return corner() + Vec{w, h} * 0.5F; }
    [[nodiscard]] constexpr Rect grown(int by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
    [[nodiscard]] constexpr bool contains(int px, int py) const {
        return px >= x && px < right() && py >= y && py < bottom();
    }
    bool operator==(const Rect&) const = default;
};

constexpr Rect overlap(Rect a, Rect b) {
    const int left = a.x > b.x ? a.x : b.x;
    const int top = a.y > b.y ? a.y : b.y;
    const int right = a.right() < b.right() ? a.right() : b.right();
    const int bottom = a.bottom() < b.bottom() ? a.bottom() : b.bottom();
    if (right <= left || bottom <= top) return {};
    return {left, top, right - left, bottom - top};
}

// Every pixel that the box between two corners touches.
constexpr Rect box_around(Vec low, Vec high) {
    return {whole(low.x), whole(low.y), whole(high.x) - whole(low.x) + 1, whole(high.y) - whole(low.y) + 1};
}

}  // namespace engine
