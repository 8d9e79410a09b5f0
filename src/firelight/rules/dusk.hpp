#pragma once

#include "firelight/rules/common.hpp"

// How a night begins. `begin_run` does it for the first.
namespace firelight {

void begin_night(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
