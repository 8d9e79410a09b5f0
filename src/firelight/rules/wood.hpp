#pragma once

#include "firelight/rules/common.hpp"

// The pile, the blaze and the woodshed's stock.
namespace firelight {

void gain_logs(State& state, const Tuning& tuning, int logs, Events& events);
/// F-CUT-2: whether so many more logs would leave the pile leaning.
[[nodiscard]] bool would_overfill(const State& state, const Tuning& tuning, int logs);
/// Brings shed and lean up to date after the pile has changed.
void settle_pile(State& state, const Tuning& tuning, Events& events);

void douse(State& state, const Tuning& tuning, Events& events);

/// Restock, lean and blaze, in that order.
void mind_pile(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
