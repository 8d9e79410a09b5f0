#pragma once

#include "firelight/rules/setup.hpp"
#include "firelight/rules/state.hpp"
#include "firelight/rules/tuning.hpp"

// The whole game in a few functions. The other sources here each hold one topic of docs/rules.
namespace firelight {

/// Dusk on night 1, the fire unlit.
[[nodiscard]] State begin_run(const Setup& setup, const Tuning& tuning);

/// Advances one 50 ms step. It does nothing once the run is over.
void step(State& state, const Tuning& tuning, Events& events);

/// Whether steps would change nothing but the count of ticks until a command comes.
[[nodiscard]] bool waits_for_player(const State& state);

/// What `perform` would answer.
[[nodiscard]] Refusal check(const State& state, const Tuning& tuning, Command command);

/// A refused command changes nothing.
Refusal perform(State& state, const Tuning& tuning, Command command, Events& events);

[[nodiscard]] Percept perceive(const State& state, const Tuning& tuning, const Events& events = {});

}  // namespace firelight
