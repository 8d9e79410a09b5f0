#pragma once

#include "firelight/rules/common.hpp"

// P-DEV-1: what a playtest begins with.
namespace firelight {

/// Puts a fresh state at the opening, which is on night 2 or later.
void open_playtest(State& state, const Tuning& tuning, const Opening& opening, Events& events);

}  // namespace firelight
