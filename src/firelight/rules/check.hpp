#pragma once

#include "firelight/rules/common.hpp"

namespace firelight {

/// What `check` would answer for each command, many times faster than asking it of each.
void check_all(const State& state, const Tuning& tuning, PerEnum<Command, Refusal>& refusals);

}  // namespace firelight
