#pragma once

#include "firelight/rules/common.hpp"

// What each dialogue lets the player say.
namespace firelight {

/// Empty when no dialogue is open. Choices that cannot be paid for are listed too.
[[nodiscard]] Choices choices_of(const State& state, const Tuning& tuning);

}  // namespace firelight
