#pragma once

#include <vector>

#include "firelight/rules/vocabulary.hpp"

// F-CHAL-2: the best five nights that a bot has played, as `sim firelight records` measures them.
namespace firelight {

struct BotRecord {
    int score = 0;  ///< 0 if no run finished.
    int seed = 0;
    bool operator==(const BotRecord&) const = default;
};

/// Each difficulty and set of challenges was played from the seeds 1 to this.
inline constexpr int kBotTries = 500;

/// Every set with no moot member, in the order of the table of records.
[[nodiscard]] std::vector<Challenges> effective_sets();
[[nodiscard]] BotRecord bot_record(Difficulty difficulty, const Challenges& challenges);

}  // namespace firelight
