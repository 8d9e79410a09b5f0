#pragma once

#include "firelight/rules/common.hpp"

// Traps: the only meat but trade.
namespace firelight {

void set_trap(State& state, const Tuning& tuning);
[[nodiscard]] bool has_trap_slot(const State& state);
[[nodiscard]] bool has_unsalted_trap(const State& state);
void salt_trap(State& state);
void check_traps(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
