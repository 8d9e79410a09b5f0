#pragma once

#include "firelight/rules/common.hpp"

// The thing under the floor.
namespace firelight {

void slam(State& state, const Tuning& tuning, Events& events);
/// P-EDGE-2
[[nodiscard]] bool hatch_about_to_kill(const State& state);
void work_hatch(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
