#pragma once

#include <cstdint>

#include "candles/minds/moods.hpp"
#include "candles/rules/house/atlas.hpp"
#include "candles/rules/state.hpp"
#include "candles/rules/tuning.hpp"

namespace candles {

/// C-GAME-6, or one of C-START-1.
enum class Start : std::uint8_t { Fresh, Anywhere, Hidden, AtWardrobe, AtDoor, HandReady, LastCandle, Count };

/// A game before its first tick.
struct Opening {
    State state{};
    minds::Moods moods{};
};

/// C-START. Every state that it stages is one that play could have reached.
[[nodiscard]] Opening stage(Start start, const Atlas& atlas, const Tuning& tuning, std::uint64_t key);

}  // namespace candles
