#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/rules/setup.hpp"

// The genomes that a bot plays with, and the best runs that it has played. docs/breeding.md tells how they
// are found.
namespace firelight {

/// What a champion is bred for and a record is kept for. Its set has no moot member (F-CHAL-3).
struct Contest {
    Difficulty difficulty = Difficulty::Normal;
    Challenges challenges{};
    bool operator==(const Contest&) const = default;
};

[[nodiscard]] Contest contest_of(Difficulty difficulty, const Challenges& challenges);
/// Such as "hard+noAxe+oneTrap".
[[nodiscard]] std::string name_of(const Contest& contest);
/// Each difficulty with each set of challenges.
[[nodiscard]] std::vector<Contest> every_contest();

struct Champion {
    Contest contest;
    Genome genome;
    bool operator==(const Champion&) const = default;
};

/// B-API-4: all that it takes to play a run again, and how it then ends.
struct BestRun {
    Contest contest;
    Genome genome;
    std::uint64_t seed = 0;
    int rules = kRulesVersion;
    int nights = 0;  ///< Survived.
    int score = 0;
    int tries = 0;  ///< How many seeds this genome has played, from 1 up.

    /// If not, it is the try that lasted longest, and the contest is presumed impossible.
    [[nodiscard]] bool finished() const { return nights == kNightsInRun; }
    [[nodiscard]] Setup setup() const {
        return {.seed = seed, .difficulty = contest.difficulty, .challenges = contest.challenges};
    }
    bool operator==(const BestRun&) const = default;
};

struct RecordBook {
    BotName bot = BotName::Best;
    std::vector<Champion> champions;
    std::vector<BestRun> runs;  ///< The best of a contest comes before its others.

    /// The contest's own champion, else that of its hardest challenge that has one, else the difficulty's.
    [[nodiscard]] const Champion* champion_for(const Contest& contest) const;
    /// F-CHAL-2. Null if the contest was never tried.
    [[nodiscard]] const BestRun* record_for(const Contest& contest) const;
    /// A bot that plays the run again, given `run.setup()` and the usual tuning.
    [[nodiscard]] std::unique_ptr<Bot> player_of(const BestRun& run) const;
    bool operator==(const RecordBook&) const = default;
};

/// Genes go by name, so a book outlives changes to its bot: a gene that has gone is dropped, a new one takes
/// its default, and a value is brought into today's range.
[[nodiscard]] core::Result<RecordBook> read_record_book(std::string_view text);

/// The text of champions.inc, and the book that it holds.
[[nodiscard]] std::string_view built_in_book_text();
[[nodiscard]] const RecordBook& record_book();

/// The first and the last line of a book, which make it a C++ string.
inline constexpr std::string_view kBookOpening = "R\"(";
inline constexpr std::string_view kBookClosing = ")\"";

}  // namespace firelight
