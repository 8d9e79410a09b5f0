#pragma once

#include "candles/screens/shown.hpp"
#include "engine/ui/node.hpp"

namespace candles::screens {

/// All that is shown over the picture.
[[nodiscard]] engine::ui::Node build(const Shown& now);

}  // namespace candles::screens
