#pragma once

#include "firelight/rules/common.hpp"

// Nights without sleep: dozes and illusions.
namespace firelight {

/// F-WAKE-2: nothing can be done.
[[nodiscard]] inline bool dozing(const State& state, const Tuning& tuning) {
    const Timer& doze = state.later.sleeplessness.doze;
    return doze.running() && doze.left > to_ticks(tuning.later.wake.stirs);
}

/// Sets the night's first doze and illusions.
void begin_weary_night(State& state, const Tuning& tuning);
void grow_weary(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
