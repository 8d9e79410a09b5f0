#include "breeding/search.hpp"

#include <algorithm>
#include <tuple>

#include "breeding/reports.hpp"
#include "parallel.hpp"

namespace sim {
namespace {

using firelight::BestRun;
using firelight::kNightsInRun;

constexpr std::size_t kKeptForDifficulty = 5;

/// Cuts a contest's runs, best first, to those that are kept.
template <class Run>
void shorten(std::vector<Run>& runs, const Contest& contest) {
    const std::size_t most = contest.challenges == firelight::Challenges{} ? kKeptForDifficulty : 1;
    while (runs.size() > most || (runs.size() > 1 && runs.back().nights < kNightsInRun)) runs.pop_back();
}

/// The lower seed wins a tie, so the order of playing changes nothing.
bool beats(const Attempt& one, const Attempt& other) {
    return std::tie(one.nights, one.into_night, one.score, other.seed) >
           std::tie(other.nights, other.into_night, other.score, one.seed);
}

void place(Search& search, const Attempt& run) {
    search.best.insert(std::ranges::upper_bound(search.best, run, beats), run);
    shorten(search.best, search.contest);
}

/// A finish stands by its score, and "presumed impossible" by its tries.
auto standing(const BestRun& run) {
    return std::tuple(run.finished(), run.finished() ? run.score : 0, run.tries);
}

}  // namespace

void Search::play(BotName bot, int last, const Common& common, Progress& progress) {
    const auto play_one = [&](std::int64_t index, Search& own) {
        own.add(attempt(bot, genome, contest, static_cast<std::uint64_t>(common.shard.piece(index)) + 1));
        progress.advance();
    };
    if (const std::int64_t count = common.shard.size(last); count > 0)
        *this += tally_indices(count, common.threads, Search{.contest = contest}, play_one);
}

void Search::add(const Attempt& run) {
    ++tries;
    if (run.nights == kNightsInRun) ++finishes;
    place(*this, run);
}

void Search::operator+=(const Search& more) {
    tries += more.tries;
    finishes += more.finishes;
    for (const Attempt& run : more.best) place(*this, run);
}

void fields(core::Fields& f, Search& search) {
    f("tries", search.tries, {0, kMostTries});
    f("finishes", search.finishes, {0, static_cast<double>(search.tries)});
    f.list("best", search.best, kKeptForDifficulty);
    f.require(search.best.empty() == (search.tries == 0), "its tries and its best runs disagree");
}

Attempt play_again(const firelight::RecordBook& book, const BestRun& run) {
    return attempt(book.bot, run.genome, run.contest, run.seed);
}

// B-API-4
bool holds(const BestRun& run, const Attempt& again) {
    return run.rules == firelight::kRulesVersion && run.nights == again.nights && run.score == again.score;
}

void enter_search(firelight::RecordBook& book, const Search& search) {
    std::vector<BestRun> runs;
    const auto enter = [&](const Genome& genome, const Attempt& run, int tries) {
        runs.push_back({.contest = search.contest,
                        .genome = genome,
                        .seed = run.seed,
                        .nights = run.nights,
                        .score = run.score,
                        .tries = tries});
    };
    for (const BestRun& stored : book.runs) {
        if (stored.contest != search.contest) continue;
        const Attempt again = play_again(book, stored);
        if (holds(stored, again) || again.nights == kNightsInRun)
            enter(stored.genome, again, holds(stored, again) ? stored.tries : 1);
    }
    for (const Attempt& run : search.best) enter(search.genome, run, static_cast<int>(search.tries));
    std::ranges::stable_sort(runs, std::greater{}, standing);

    std::vector<BestRun> kept;
    for (const BestRun& run : runs) {
        if (std::ranges::count(kept, run.seed, &BestRun::seed) == 0) kept.push_back(run);
    }
    shorten(kept, search.contest);
    std::erase_if(book.runs, [&](const BestRun& run) { return run.contest == search.contest; });
    book.runs.insert(book.runs.end(), kept.begin(), kept.end());
}

std::vector<std::string> search_columns() { return {"Contest", "Tries", "Finished", "Best score", "Seed"}; }

Row row_of(const Search& search) {
    Cell none;  // In CSV the column holds only numbers.
    if (search.tries > 0) none.shown = "presumed impossible";
    return {name_of(search.contest), search.tries, Cell::share(share_of(search.finishes, search.tries)),
            search.finished() ? Cell(search.best[0].score) : none,
            search.finished() ? Cell(search.best[0].seed) : Cell()};
}

Object json_of(const Search& search) {
    const Attempt best = search.finished() ? search.best[0] : Attempt{};
    const Estimate share = share_of(search.finishes, search.tries);
    return json_of(search.contest)
        .add({{"score", best.score},
              {"seed", best.seed},
              {"tries", search.tries},
              {"finishes", search.finishes},
              {"finished", share.value},
              {"finished_interval", share.interval}});
}

}  // namespace sim
