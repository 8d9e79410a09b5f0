#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "core/stored_file.hpp"

// The referee plays a replay from its seed, on the shipped tuning, and says where it ranks. It takes nothing
// from the file but the set-up and the commands: the rest is a claim, which play must bear out.
namespace referee {

struct Board {
    std::string game;
    int rules = 0;
    std::string difficulty{};  ///< In Candles, the monster. Afterglass has none.
    std::vector<std::string> challenges{};
    std::string day{};  ///< Of a daily seed, house or keep.
    bool operator==(const Board&) const = default;
};

struct Ruling {
    Board board;
    int score = 0;  ///< Points; the ticks that a win took; or days held.
    std::string outcome;
    int nights = 0;          ///< In Firelight, the dawns seen.
    bool finished = false;   ///< It saw all five, so it may hold a record.
    std::uint64_t hash = 0;  ///< Of how it ended. Two spellings of one run have the same.
    /// Written afresh from the referee's own play, with the snapshots that later rules will need to show it.
    std::string replay{};
};

/// The refusal is a clause about the replay, as in "a bot played it".
[[nodiscard]] core::Result<Ruling> judge(std::string_view replay);

[[nodiscard]] core::Result<Ruling> judge_firelight(core::StoredFile&& file);
[[nodiscard]] core::Result<Ruling> judge_candles(core::StoredFile&& file);
[[nodiscard]] core::Result<Ruling> judge_afterglass(core::StoredFile&& file);

}  // namespace referee
