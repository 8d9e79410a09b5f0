#pragma once

#include "firelight/rules/common.hpp"

// The blizzard: the cold of the room and of the player, and frozen logs.
namespace firelight {

[[nodiscard]] inline bool numb(const State& state, const Tuning& tuning) {
    return reaches(state.later.cold.own, tuning.later.cold.slow_from);
}

/// F-COLD-2: opens the door and shuts it again. A fleeing goblin only needs it ajar.
void swing_door(State& state, const Tuning& tuning, Events& events, bool ajar = false);
void toggle_curtains(State& state, Events& events);
/// F-COLD-5, F-COLD-6: how brightly the treeline shows.
[[nodiscard]] double treeline_clarity(const State& state, const Tuning& tuning);

/// F-ICE-1: in a blizzard, so many of the pile's logs have just come in frozen.
void freeze_logs(State& state, const Tuning& tuning, int logs);
/// F-ICE-3: whether the pile has been paid from beyond its dry logs.
[[nodiscard]] inline bool spent_frozen_log(const State& state) {
    return state.later.cold.frozen_logs.size() > state.stores.pile;
}
/// Forgets the frozen logs that have left the pile, oldest first.
void forget_spent_logs(State& state);

void chill(State& state, const Tuning& tuning, Events& events);
void thaw(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
