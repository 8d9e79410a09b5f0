#pragma once

#include "candles/rules/house/decor.hpp"
#include "candles/view/models/joinery.hpp"

namespace candles::view::models {

inline constexpr float kTableHeight = 0.76F;

// Each of these makes one row of tiles, 1 m deep and `width` wide.
void add_tall_furniture(Builder b, Furniture kind, float width, int variant);
void add_low_furniture(Builder b, Furniture kind, float width, int variant);

}  // namespace candles::view::models
