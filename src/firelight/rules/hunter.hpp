#pragma once

#include "firelight/rules/common.hpp"

// The thing in the trees.
namespace firelight {

/// Readies the grin as the player leaves the cabin.
void step_out(State& state);
/// P-EDGE-2
[[nodiscard]] bool hunter_about_to_kill(const State& state);

void hunt(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
