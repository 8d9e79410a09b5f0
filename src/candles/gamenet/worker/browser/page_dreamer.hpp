#pragma once

#include "candles/gamenet/worker/dreamer.hpp"

namespace candles::gamenet {

/// The real worker, which only the page's module can reach.
[[nodiscard]] Dreamer& page_dreamer();

}  // namespace candles::gamenet
