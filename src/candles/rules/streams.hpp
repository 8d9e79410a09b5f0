#pragma once

#include <cstdint>

#include "candles/rules/house/vec2.hpp"
#include "core/random.hpp"

namespace candles {

enum class Stream : std::uint8_t { World, Mind, Kid, Start, Count };

/// C-GAME-7: one key makes a game. Each party draws from its own stream, so none can shift another's luck.
[[nodiscard]] constexpr core::Random stream_of(std::uint64_t key, Stream stream) {
    return {core::mix(key, static_cast<std::uint64_t>(stream))};
}

/// Of length 1, and any way as likely as another.
[[nodiscard]] inline Vec2 any_direction(core::Random& random) {
    constexpr double kLeastSquared = 1e-6;
    for (;;) {
        const double x = random.within({-1, 1});
        const Vec2 point{x, random.within({-1, 1})};
        const double squared = length_squared(point);
        if (squared <= 1 && squared > kLeastSquared) return unit(point);
    }
}

/// Up to `most` either way, on each axis.
[[nodiscard]] constexpr Vec2 any_offset(core::Random& random, double most) {
    const double x = random.within({-most, most});
    return {x, random.within({-most, most})};
}

}  // namespace candles
