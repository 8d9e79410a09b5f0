#pragma once

#include "firelight/rules/common.hpp"

// What answering the door does, and the lantern over it.
namespace firelight {

/// F-DOOR-10: a dark lantern takes the first blood there is.
void refill_lantern(State& state, const Tuning& tuning, Events& events);
/// F-DOOR-5: what the slot shows of a caller.
[[nodiscard]] Face face_of(const Caller& caller);

void open_door(State& state, const Tuning& tuning, Events& events);
void peek(State& state, const Tuning& tuning, Events& events);
void keep_shut(State& state, Events& events);

void burn_lantern(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
