#pragma once

#include "firelight/rules/common.hpp"

// The dead village, which scavenging leads into.
namespace firelight {

void scavenge(State& state, const Tuning& tuning, Events& events);
/// What a command would answer while the player is there.
[[nodiscard]] Refusal check_in_village(const State& state, const Tuning& tuning, Command command);
void walk_village(State& state, Command command, Events& events);

}  // namespace firelight
