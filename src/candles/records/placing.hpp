#pragma once

#include "candles/rules/state.hpp"
#include "candles/rules/tuning.hpp"

// For developer links: each puts a body on the nearest spot where it fits.
namespace candles {

void place_kid(State& state, const House& house, const Tuning& tuning, Vec2 place);
void place_monster(State& state, const House& house, const Tuning& tuning, Vec2 place);

}  // namespace candles
