#pragma once

#include "candles/rules/pieces.hpp"
#include "candles/rules/tuning.hpp"

namespace candles {

/// C-CANDLE-5: the light of the candles at a point.
[[nodiscard]] double candlelight_at(const House& house, ShutDoors shut, const Candles& candles,
                                    const Tuning& tuning, Vec2 point);

}  // namespace candles
