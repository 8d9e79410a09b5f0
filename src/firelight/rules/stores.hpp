#pragma once

#include "firelight/rules/common.hpp"

// Paying from the stores, and adding to them.
namespace firelight {

[[nodiscard]] Price price_now(const State& state, const Tuning& tuning, Command command);
/// What the stores lack for a price.
[[nodiscard]] Refusal lack_for(const Stores& stores, const Price& price);
void pay(Stores& stores, const Price& price);

void gain_raw(State& state, const Tuning& tuning, int pieces);
void gain_cooked(State& state, const Tuning& tuning, int pieces);

}  // namespace firelight
