#pragma once

#include "breeding/trial.hpp"
#include "tool.hpp"

// Looking through seeds for a record.
namespace sim {

inline constexpr int kMostTries = 100'000'000;

/// What one genome has done on the seeds that it has tried.
struct Search {
    Contest contest;
    Genome genome;
    std::int64_t tries = 0;
    std::int64_t finishes = 0;
    /// The best finishes, best first: five for a plain difficulty, else one. With no finish, the longest try.
    std::vector<Attempt> best;

    /// Plays the shard's part of the seeds from 1 to `last`.
    void play(BotName bot, int last, const Common& common, Progress& progress);
    void add(const Attempt& run);
    void operator+=(const Search& more);

    [[nodiscard]] bool finished() const { return finishes > 0; }
};

/// All but the contest and the genome.
void fields(core::Fields& f, Search& search);

/// Plays a stored run again, under today's rules.
[[nodiscard]] Attempt play_again(const firelight::RecordBook& book, const firelight::BestRun& run);
[[nodiscard]] bool holds(const firelight::BestRun& run, const Attempt& again);

/// Keeps the best of the search and of what the book has for its contest. Stored runs are played again first.
/// One that no longer holds counts for what it now scores, and its tries no longer count.
void enter_search(firelight::RecordBook& book, const Search& search);

/// The columns and keys that tell of a search.
[[nodiscard]] std::vector<std::string> search_columns();
[[nodiscard]] Row row_of(const Search& search);
[[nodiscard]] Object json_of(const Search& search);

}  // namespace sim
