#pragma once

#include "firelight/rules/common.hpp"

// Dealing with the woodcutter and the trader.
namespace firelight {

void welcome_dealer(State& state, const Tuning& tuning, Person dealer);
/// F-CUT-1, F-SHOP-1: what is owned or sold out is not listed.
[[nodiscard]] bool in_stock(const State& state, const Tuning& tuning, Command deal);
/// Hands over a deal that has been paid for.
void close_deal(State& state, const Tuning& tuning, Command deal, Events& events);
void dismiss_dealer(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
