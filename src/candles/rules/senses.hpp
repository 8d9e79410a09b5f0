#pragma once

#include <array>
#include <optional>

#include "candles/rules/pieces.hpp"

namespace candles {

/// The kid, while the monster sees it.
struct Glimpse {
    Vec2 position{};
    Vec2 velocity{};
    bool crawling = false;
    bool operator==(const Glimpse&) const = default;
};

/// C-SENSE-1: all that a mind may know, beside the floor plan.
struct Senses {
    Ticks clock = 0;
    Monster body{};
    bool in_vent = false;
    double top_speed = 0;  ///< With a full stick and run held, when it is free and in the open.

    std::optional<Glimpse> kid{};
    Sighting sighting{};  ///< The last one.
    News news{};

    Candles candles{};
    int lit = 0;
    ShutDoors shut = kAllOpen;
    std::array<Ticks, kWardrobeCount> looked_at = all_long_ago<kWardrobeCount>();
    std::array<int, kPassageCount> passage_uses{};  ///< The escapes that it saw in this chase.

    Searchlight light{};
    Hand hand{};
    bool light_ready = false;  ///< A press would start it.
    bool hand_ready = false;

    bool operator==(const Senses&) const = default;
};

}  // namespace candles
