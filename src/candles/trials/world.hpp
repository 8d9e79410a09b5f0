#pragma once

#include <functional>

#include "candles/bots/bot.hpp"
#include "candles/gamenet/dream.hpp"
#include "candles/gamenet/refusals.hpp"
#include "candles/minds/mind.hpp"

// The rules and a network side by side: both take a step of 0.1 s from the same state and the same players.
namespace candles::trials {

/// Advances a game by one step, and adds to the events. It does nothing once the game is over.
using World = std::function<void(State&, const House&, const KidInput&, const GiantInput&, Events&)>;

/// The presses count on the step's first tick.
void step_by_rules(State& state, const House& house, const KidInput& kid, const GiantInput& giant,
                   Events& events);

/// With no `refusals` to count in, which must outlast it, none is made.
[[nodiscard]] World world_of(gamenet::Network network, gamenet::Refusals* refusals);

/// G-CORE-3: the mind reads its senses from the state, which clears the news.
[[nodiscard]] GiantInput giant_turn(minds::Mind& mind, State& state, const Atlas& atlas);

/// A bot decides twice in a step, as its reflexes expect, and a press in either half counts.
[[nodiscard]] KidInput kid_turn(bots::Bot& bot, const State& state, const Atlas& atlas);

}  // namespace candles::trials
