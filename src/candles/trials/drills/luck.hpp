#pragma once

#include <algorithm>
#include <initializer_list>

#include "candles/rules/clock.hpp"
#include "candles/rules/streams.hpp"
#include "core/portable.hpp"

// The draws that scenes and scripts share.
namespace candles::trials::drills {

/// List a thing twice to make it twice as likely.
template <class Thing>
[[nodiscard]] Thing one_of(core::Random& random, std::initializer_list<Thing> things) {
    return things.begin()[random.between(0, static_cast<int>(things.size()) - 1)];
}

[[nodiscard]] inline int any_index(core::Random& random, int count) { return random.between(0, count - 1); }

/// Any way, by a length in the span.
[[nodiscard]] inline Vec2 any_shift(core::Random& random, core::Span metres) {
    const Vec2 direction = any_direction(random);
    return direction * random.within(metres);
}

/// Turned either way by an angle in the span.
[[nodiscard]] inline Vec2 swerved(core::Random& random, Vec2 direction, core::Span radians) {
    const double side = random.chance(0.5) ? 1 : -1;
    const auto [sin, cos] = core::sin_cos(side * random.within(radians));
    return {(direction.x * cos) - (direction.z * sin), (direction.x * sin) + (direction.z * cos)};
}

/// What is left of a timer, from 1 to `most`. With the chance `soon`, it ends within a second.
[[nodiscard]] inline Ticks any_timer(core::Random& random, Ticks most, double soon) {
    return random.between(1, random.chance(soon) ? std::min(most, kTicksPerSecond) : most);
}

[[nodiscard]] constexpr core::Span around(double middle, double either_way) {
    return {middle - either_way, middle + either_way};
}

}  // namespace candles::trials::drills
