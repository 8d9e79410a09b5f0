#pragma once

#include "firelight/rules/common.hpp"

// Who comes to the door, and when.
namespace firelight {

/// F-DOOR-7: tells a player who comes home about a caller who came meanwhile.
void read_the_snow(State& state, Ticks knock_in, Events& events);
/// F-WAKE-3: nobody else may be on the way.
void send_phantom(State& state, const Tuning& tuning, Events& events);

void send_caller(State& state, const Tuning& tuning, Events& events);
void knock(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
