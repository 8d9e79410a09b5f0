#pragma once

#include "firelight/rules/common.hpp"

// Hunger and meat.
namespace firelight {

[[nodiscard]] HungerBand hunger_band(const State& state, const Tuning& tuning);
[[nodiscard]] inline bool starving(const State& state, const Tuning& tuning) {
    return hunger_band(state, tuning) == HungerBand::Starving;
}

[[nodiscard]] Refusal check_eat(const State& state, const Tuning& tuning);
void eat(State& state, const Tuning& tuning, Events& events);
[[nodiscard]] Refusal check_cook(const State& state);
void cook(State& state, const Tuning& tuning, Events& events);
void cure(State& state, const Tuning& tuning);

void grow_hungry(State& state, const Tuning& tuning, Events& events);
void spoil_meat(State& state, const Tuning& tuning, Events& events);
void recover(State& state, const Tuning& tuning, Events& events);
void roast(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
