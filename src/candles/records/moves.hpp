#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "candles/rules/clock.hpp"
#include "candles/rules/controllers.hpp"

namespace candles {

/// An input as a replay can hold it: each axis of the stick has 127 notches either way. Games pass every
/// input through this before the world sees it.
[[nodiscard]] KidInput notched(KidInput input);

/// A change of the kid's input. Its presses count on that tick, and the rest lasts until the next move.
struct Move {
    Ticks tick = 0;  ///< How many had been played.
    KidInput input{};
    bool operator==(const Move&) const = default;
};

[[nodiscard]] KidInput input_at(const std::vector<Move>& moves, Ticks tick);

inline constexpr int kDigitsPerMove = 8;
inline constexpr Ticks kMostTicksBetweenMoves = 0xfff;

/// Eight hex digits a move: three for the ticks since the last, one for the buttons and two for each axis.
[[nodiscard]] std::string spell_moves(const std::vector<Move>& moves);
[[nodiscard]] std::optional<std::vector<Move>> read_moves(std::string_view digits);

}  // namespace candles
