#pragma once

#include <cstdint>

#include "candles/records/start.hpp"

namespace candles::trials {

/// The drills that begin a whole game of a bot against a mind: G-DATA-4 and G-DATA-5.
enum class GameDrill : std::uint8_t { Crawl, Tools, Count };

[[nodiscard]] Opening opening_of(GameDrill drill, const Atlas& atlas, std::uint64_t key);

}  // namespace candles::trials
