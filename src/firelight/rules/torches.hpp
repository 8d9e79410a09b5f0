#pragma once

#include "firelight/rules/common.hpp"

// The four corners, and their light.
namespace firelight {

using Corners = FixedList<Corner, 4>;

/// F-SHED-2
[[nodiscard]] inline bool by_the_candle(const State& state, Corner corner) {
    return corner == Corner::BackRight && state.gear[Gear::Shed];
}
/// F-GOB-6: by a torch or by the shed's candle.
[[nodiscard]] bool corner_lit(const State& state, Corner corner);
[[nodiscard]] Corners burning_torches(const State& state);

[[nodiscard]] bool torch_offered(const State& state, Corner corner);
void light_torch(State& state, const Tuning& tuning, Corner corner, Events& events);
void blow_gusts(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
