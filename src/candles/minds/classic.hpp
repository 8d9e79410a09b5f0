#pragma once

#include "candles/minds/mind.hpp"

namespace candles::minds {

/// C-CLASSIC: the state machine's part of a thought, once it has noticed and is awake.
[[nodiscard]] GiantInput act_as_classic(Mind& mind, const Situation& now);

}  // namespace candles::minds
