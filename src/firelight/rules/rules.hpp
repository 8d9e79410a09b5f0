#pragma once

#include "firelight/rules/setup.hpp"
#include "firelight/rules/state.hpp"
#include "firelight/rules/tuning.hpp"

// The whole game in a few functions. The other sources here each hold one topic of docs/rules.
namespace firelight {

/// Dusk on night 1, the fire unlit; or a playtest's opening, which has events.
[[nodiscard]] State begin_run(const Setup& setup, const Tuning& tuning, Events& events);

[[nodiscard]] inline State begin_run(const Setup& setup, const Tuning& tuning) {
    Events unheard;
    return begin_run(setup, tuning, unheard);
}

/// Advances one 50 ms step. It does nothing once the run is over, or while it stands at a dawn.
void step(State& state, const Tuning& tuning, Events& events);

/// Whether steps would change nothing but the count of ticks until a command comes.
[[nodiscard]] bool waits_for_player(const State& state);

/// What `perform` would answer.
[[nodiscard]] Refusal check(const State& state, const Tuning& tuning, Command command);

/// A refused command changes nothing.
Refusal perform(State& state, const Tuning& tuning, Command command, Events& events);

[[nodiscard]] Percept perceive(const State& state, const Tuning& tuning, const Events& events = {});

}  // namespace firelight
