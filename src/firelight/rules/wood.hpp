#pragma once

#include "firelight/rules/common.hpp"

// The pile, the blaze and the woodshed's stock.
namespace firelight {

void gain_logs(State& state, const Tuning& tuning, int logs, Events& events);
/// Takes so many from the pile, or all that it has, and answers how many that was.
int lose_logs(State& state, int logs);
/// How many more would not leave the pile leaning; negative if it leans already.
[[nodiscard]] int room_for_logs(const State& state, const Tuning& tuning);
/// Brings shed and lean up to date after the pile has changed.
void settle_pile(State& state, const Tuning& tuning, Events& events);

void douse(State& state, const Tuning& tuning, Events& events);

/// Restock, lean and blaze, in that order.
void mind_pile(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
