#pragma once

#include <algorithm>
#include <cmath>

#include "engine/pixels/noise.hpp"

namespace candles::view {

using engine::clamp01;
using engine::ease;
using engine::kPi;
using engine::progress;
using engine::recoil;
using engine::scatter;
using engine::wobble;

/// The share of a gap that closes in `elapsed` seconds, at `rate` a second: the same at any frame rate.
[[nodiscard]] inline float closing(float rate, float elapsed) { return 1 - std::exp(-rate * elapsed); }

/// `value`, moved toward `goal` by `step` at most.
[[nodiscard]] constexpr float stepped(float value, float goal, float step) {
    return value + std::clamp(goal - value, -step, step);
}

[[nodiscard]] constexpr float real(auto number) { return static_cast<float>(number); }

}  // namespace candles::view
