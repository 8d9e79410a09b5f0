#pragma once

#include "firelight/rules/perceive.hpp"

namespace firelight {

/// B-TOOL-3: what is wrong after a step or a command, or null if nothing is. No NaN passes.
[[nodiscard]] const char* fault_in(const State& state, const Tuning& tuning, const Events& events);

}  // namespace firelight
