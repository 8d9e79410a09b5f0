#pragma once

#include "candles/rules/pieces.hpp"

namespace candles {

/// What the percept hides, for replays and developer links.
struct Reveal {
    Monster monster{};
    Sighting sighting{};
    News unread{};
    Ticks ping_in = 0;
    Searchlight light{};
    Hand hand{};
    double light_on_kid = 0;  ///< C-CANDLE-5.
    double sight_range = 0;   ///< C-SENSE-2: how far off the kid could be seen now, or 0.
    double noise_range = 0;   ///< How far the kid's own noise carries along a clear line.
    bool operator==(const Reveal&) const = default;
};

}  // namespace candles
