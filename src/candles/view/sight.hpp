#pragma once

#include "candles/view/scene.hpp"

namespace candles::view {

/// C-VIEW-2: fades `sight` toward what the kid can see now, for `settle` seconds.
void look_about(const House& house, const Percept& seen, float settle, SightMap& sight);

}  // namespace candles::view
