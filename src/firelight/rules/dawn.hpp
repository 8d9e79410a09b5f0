#pragma once

#include "firelight/rules/common.hpp"

// The end of a night survived.
namespace firelight {

/// F-SCORE-2, for the stores as they stand.
[[nodiscard]] NightScore score_night(const State& state, const Tuning& tuning);

void break_day(State& state, const Tuning& tuning, Events& events);
void brighten(State& state, const Tuning& tuning, Events& events);
void end_run(State& state, Events& events);

}  // namespace firelight
