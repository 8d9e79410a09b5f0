#pragma once

#include "firelight/rules/common.hpp"

// Who comes to the door, and what answering does.
namespace firelight {

/// F-DOOR-7: tells a player who comes home about a caller who came meanwhile.
void read_the_snow(State& state, Ticks knock_in, Events& events);
/// F-DOOR-10: a dark lantern takes the first blood there is.
void refill_lantern(State& state, const Tuning& tuning, Events& events);

void open_door(State& state, const Tuning& tuning, Events& events);
void keep_shut(State& state, Events& events);

void burn_lantern(State& state, const Tuning& tuning, Events& events);
void send_caller(State& state, const Tuning& tuning, Events& events);
void knock(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
