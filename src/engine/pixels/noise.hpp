#pragma once

// Cosmetic randomness with no state: the same arguments always give the same value.

#include <array>
#include <cstdint>

#include "engine/pixels/easing.hpp"

namespace engine {

// 0..1, unrelated from one argument to the next.
constexpr float scatter(int a, int b = 0, int c = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(b) * 0x85EBCA77U +
                         static_cast<std::uint32_t>(c) * 0xC2B2AE3DU + 0x27D4EB2FU;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return static_cast<float>(bits >> 8U) / 16777216.0F;
}

// 0..1, drifting smoothly, with about one bump to each unit of `x`.
constexpr float noise(float x, int seed = 0) {
    const int cell = whole(x);
    return mix(scatter(cell, seed), scatter(cell + 1, seed), ease(fraction(x)));
}

constexpr float noise(Vec at, int seed = 0) {
    const int x = whole(at.x);
    const int y = whole(at.y);
    const float across = ease(fraction(at.x));
    return mix(mix(scatter(x, y, seed), scatter(x + 1, y, seed), across),
               mix(scatter(x, y + 1, seed), scatter(x + 1, y + 1, seed), across), ease(fraction(at.y)));
}

// The same noise along one row, for far less: it remembers the cell that it is in.
class NoiseRow {
  public:
    constexpr NoiseRow(float y, int seed) : row_(whole(y)), down_(ease(fraction(y))), seed_(seed) {
        enter(0);
    }

    constexpr float at(float x) {
        if (whole(x) != cell_) enter(whole(x));
        return mix(left_, right_, ease(fraction(x)));
    }

  private:
    constexpr void enter(int cell) {
        const auto edge = [this](int x) {
            return mix(scatter(x, row_, seed_), scatter(x, row_ + 1, seed_), down_);
        };
        cell_ = cell;
        left_ = edge(cell);
        right_ = edge(cell + 1);
    }

    int row_;
    float down_;
    int seed_;
    int cell_ = 0;
    float left_ = 0;
    float right_ = 0;
};

// noise() centred on zero: -1..1.
constexpr float wobble(float x, int seed = 0) { return noise(x, seed) * 2 - 1; }

// The ordered-dither threshold of a pixel, strictly between 0 and 1.
constexpr float dither(int x, int y) {
    constexpr std::array<std::uint8_t, 16> kBayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const unsigned cell = (static_cast<unsigned>(y) & 3U) * 4 + (static_cast<unsigned>(x) & 3U);
    return (static_cast<float>(kBayer[cell]) + 0.5F) / 16;
}

}  // namespace engine
