#pragma once

#include "firelight/rules/common.hpp"

// The fire and the dark.
namespace firelight {

/// Sets the level, with a fresh burn timer.
void set_fire(State& state, const Tuning& tuning, int level);

void stoke(State& state, const Tuning& tuning, Events& events);
[[nodiscard]] bool flare_offered(const State& state, const Tuning& tuning);
void flare_salt(State& state, const Tuning& tuning, Events& events);

void burn_down(State& state, const Tuning& tuning, Events& events);
void gather_dread(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
