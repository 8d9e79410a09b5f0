#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/slowed.hpp"
#include "firelight/rules/vocabulary.hpp"

// What is kept of finished runs, and shown on the end screens.
namespace firelight {

inline constexpr int kBoardSize = 10;
inline constexpr int kMostInitials = 3;

// P-BOARD-1
struct BoardEntry {
    std::string initials;
    int score = 0;
    int nights = 1;
    std::vector<Challenge> challenges;
    std::int64_t at = 0;    ///< Unix milliseconds.
    std::uint64_t run = 0;  ///< The run's id.
    std::optional<core::Slowed> slowed{};
    bool operator==(const BoardEntry&) const = default;
};

/// Best first.
using Board = std::vector<BoardEntry>;

/// F-CHAL-2: the best five-night finish on a difficulty under a set of challenges.
struct Record {
    enum class Holder : std::uint8_t {
        Player,
        Someone,  ///< On the shared boards.
        Bots,
        Nobody,  ///< It is presumed impossible.
    };

    Holder holder = Holder::Nobody;
    int score = 0;
    std::string initials;  ///< A person's; "???" until signed.
    int tries = 0;         ///< The bots'.
    std::optional<core::Slowed> slowed{};
    bool operator==(const Record&) const = default;
};

// P-BOARD-2
struct Tally {
    int nights = 0;
    int dawns = 0;
    PerEnum<Death, int> deaths;
    bool operator==(const Tally&) const = default;
};

struct Killer {
    Death death{};
    int count = 0;
    bool operator==(const Killer&) const = default;
};

/// Up to three, commonest first. `HandAway` counts as `Hand`, and `CellarAway` as `Cellar`.
[[nodiscard]] std::vector<Killer> commonest_killers(const Tally& tally);

}  // namespace firelight
