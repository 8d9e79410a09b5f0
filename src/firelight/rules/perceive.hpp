#pragma once

#include "firelight/rules/rules.hpp"

namespace firelight {

/// Makes `seen`, a new percept or any earlier one, what `perceive` would answer. It costs far less, since
/// most of a percept is room in its lists.
void refresh(Percept& seen, const State& state, const Tuning& tuning, const Events& events);

}  // namespace firelight
