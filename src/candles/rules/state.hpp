#pragma once

#include <array>
#include <type_traits>

#include "candles/rules/events.hpp"
#include "candles/rules/pieces.hpp"
#include "core/random.hpp"

namespace candles {

/// All of a game that changes, but for the two players. What never changes is the `House`.
struct State {
    Ticks clock = 0;
    Status status = Status::Play;
    Cause caught_by = Cause::None;

    Kid kid{};
    Monster monster{};
    Sighting sighting{};
    Ticks ping_in = 0;
    News unread{};

    Candles candles{};
    Doors doors{};
    std::array<Ticks, kWardrobeCount> looked_at = all_long_ago<kWardrobeCount>();  ///< By the monster.
    std::array<Toy, kToyCount> toys{};
    std::array<Squeaky, kSqueakyCount> squeakies{};
    std::array<int, kPassageCount> passage_uses{};  ///< The escapes that the monster saw in this chase.

    Searchlight light{};
    Hand hand{};

    core::Random random{};

    bool operator==(const State&) const = default;
};

static_assert(std::is_trivially_copyable_v<State>);

}  // namespace candles
