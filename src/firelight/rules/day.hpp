#pragma once

#include "firelight/rules/common.hpp"

// The sixteen hours between two nights.
namespace firelight {

/// The morning before the next night.
void begin_day(State& state, const Tuning& tuning, Events& events);
/// What a command would answer by day, its price aside.
[[nodiscard]] Refusal check_by_day(const State& state, const Tuning& tuning, Command command);
/// Carries out a command that has been paid for.
void spend_day(State& state, const Tuning& tuning, Command command, Events& events);

}  // namespace firelight
