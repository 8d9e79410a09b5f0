#pragma once

#include "candles/rules/percept.hpp"

namespace candles::view {

/// `now`, with all that moves taken back toward `before`. What has jumped, or changed its phase, stays.
[[nodiscard]] Percept between(const Percept& before, const Percept& now, double blend);

}  // namespace candles::view
