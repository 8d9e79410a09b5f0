#pragma once

#include <cmath>

#include "engine/pixels/geometry.hpp"

namespace engine {

inline constexpr float kPi = 3.14159265F;

constexpr float clamp01(float value) {
    if (!(value > 0)) return 0;
    return value < 1 ? value : 1;
}

constexpr float mix(float from, float to, float share) { return from + (to - from) * share; }
constexpr float fraction(float value) { return value - static_cast<float>(whole(value)); }

// How far `now` is from `start` to `end`, held to 0..1.
constexpr float progress(float now, float start, float end) { return clamp01((now - start) / (end - start)); }

// The curves take and give 0..1.
constexpr float ease_in(float t) { return t * t * t; }
constexpr float ease_out(float t) { return 1 - ease_in(1 - t); }
constexpr float ease(float t) { return t * t * (3 - 2 * t); }
constexpr float arch(float t) { return 4 * t * (1 - t); }  // up to 1 and back to 0

// Passes the end, then settles on it.
constexpr float overshoot(float t) { return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F); }

// -1..1, `per_second` times a second.
inline float wave(float seconds, float per_second) {
    return std::sin(2 * kPi * fraction(seconds * per_second));
}

// 1 at the moment of a blow, dying to 0 over `lasts` seconds; 0 before it.
constexpr float recoil(float seconds_since, float lasts) {
    if (seconds_since < 0) return 0;
    const float left = 1 - progress(seconds_since, 0, lasts);
    return left * left;
}

}  // namespace engine
