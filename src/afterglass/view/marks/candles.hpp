#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::marks {

/// Each candle of the Tain, and the smoke of those that have just died.
void draw_candles(const Brush& brush, const Sight& sight);

/// A new candle that is not there yet.
void draw_candle_ghost(const engine::Canvas& canvas, Spot spot, Color tint);

}  // namespace afterglass::view::marks
