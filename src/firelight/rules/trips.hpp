#pragma once

#include "firelight/rules/common.hpp"

// Going out, and coming home.
namespace firelight {

void go_out(State& state, const Tuning& tuning, Errand errand, Events& events);
[[nodiscard]] bool can_run_back(const State& state);
void run_back(State& state, const Tuning& tuning, Events& events);

void walk_on(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
