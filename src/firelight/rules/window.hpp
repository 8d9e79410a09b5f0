#pragma once

#include "firelight/rules/common.hpp"

// The woman at the window.
namespace firelight {

void board_up(State& state, const Tuning& tuning, Events& events);
void burn_her(State& state, const Tuning& tuning, Events& events);
void drive_off(State& state, const Tuning& tuning, Events& events);
/// F-WAKE-4: she must be idle.
void raise_phantom(State& state, const Tuning& tuning, Events& events);
/// P-EDGE-2
[[nodiscard]] bool woman_about_to_kill(const State& state, const Tuning& tuning);

void haunt_window(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
