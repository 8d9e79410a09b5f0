#pragma once

#include "firelight/rules/common.hpp"

// Goblins: how they get in, what they do there, and how they are put out.
namespace firelight {

/// F-GOB-1, F-GOB-10: what a player comes home with, and to.
void follow_home(State& state, const Tuning& tuning, bool running, Events& events);

[[nodiscard]] bool can_swat(const State& state, const Tuning& tuning);
[[nodiscard]] bool goblin_sits_in(const State& state, Corner corner);
void swat(State& state, const Tuning& tuning, Events& events);
void throw_salt(State& state, const Tuning& tuning, Corner corner, Events& events);

/// P-EDGE-2
[[nodiscard]] bool guest_about_to_kill(const State& state);
void harbour_goblins(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
