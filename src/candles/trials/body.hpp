#pragma once

#include <cstdint>

#include "candles/rules/state.hpp"
#include "candles/rules/tuning.hpp"

namespace candles::trials {

enum class Body : std::uint8_t { Kid, Monster };

[[nodiscard]] constexpr Vec2 place_of(Body body, const State& state) {
    return body == Body::Kid ? state.kid.position : state.monster.position;
}
[[nodiscard]] constexpr Stops stops_of(Body body) { return body == Body::Kid ? Stops::Kid : Stops::Monster; }
[[nodiscard]] constexpr double radius_of(Body body) {
    return body == Body::Kid ? kTuning.kid.radius : kTuning.monster.radius;
}

}  // namespace candles::trials
