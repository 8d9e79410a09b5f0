#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "candles/records/replay.hpp"
#include "core/hash.hpp"

namespace candles {

/// How GameNet was playing a game.
struct DreamtBy {
    std::string model{};
    bool raw = false;
    bool operator==(const DreamtBy&) const = default;
};

/// A game as it is stored: enough to go on without replaying, and still to have a replay at the end.
struct Save {
    std::int64_t began_at = 0;  ///< Unix milliseconds.
    Snapshot now{};
    /// The rules cannot play a game of GameNet again, so its replay is staged, and holds only the latest row.
    Replay replay{};
    std::optional<DreamtBy> dreamt_by{};
};

/// Tells a game from any other, one with the same key included.
[[nodiscard]] inline std::uint64_t game_id(const Setup& setup, std::int64_t began_at) {
    return core::mix(setup.key, static_cast<std::uint64_t>(began_at));
}

[[nodiscard]] inline std::uint64_t game_id(const Save& save) {
    return game_id(save.replay.setup, save.began_at);
}

}  // namespace candles
