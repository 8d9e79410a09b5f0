#include "clerk/standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace clerk {
namespace {

/// Both lists, least `rank` first, with only the first entry for each `subject`.
template <class Entry, class Subject, class Rank>
std::vector<Entry> best_of_each(std::vector<Entry> one, const std::vector<Entry>& other, Subject subject,
                                Rank rank) {
    one.insert(one.end(), other.begin(), other.end());
    std::sort(one.begin(), one.end(), [&](const Entry& a, const Entry& b) { return rank(a) < rank(b); });
    std::set<decltype(subject(one.front()))> seen;
    std::vector<Entry> kept;
    for (Entry& entry : one) {
        if (seen.insert(subject(entry)).second) kept.push_back(std::move(entry));
    }
    return kept;
}

/// A mark never comes off, so the slower of two copies of an entry is the later.
int speed_of(const std::optional<core::Slowed>& mark) {
    return mark ? mark->speed_percent : core::kFullSpeedPercent;
}

// P-BOARD-1: the earlier entry wins a tie. Of two copies of one entry, the signed one stands.
auto standing_of(const auto& entry) {
    return std::tuple(-entry.score, entry.at, entry.run, entry.initials == firelight::clean_initials({}),
                      entry.initials, speed_of(entry.slowed));
}

void each_count(firelight::Profile& profile, const std::function<void(const std::string&, int&)>& visit) {
    visit("firelight.nights", profile.tally.nights);
    visit("firelight.dawns", profile.tally.dawns);
    for (const auto death : core::every<firelight::Death>())
        visit(fmt::format("firelight.deaths.{}", core::name_of(death)), profile.tally.deaths[death]);
}

void each_count(candles::Profile& profile, const std::function<void(const std::string&, int&)>& visit) {
    for (const auto persona : core::every<candles::minds::Persona>()) {
        visit(fmt::format("candles.played.{}", core::name_of(persona)), profile.tallies[persona].played);
        visit(fmt::format("candles.won.{}", core::name_of(persona)), profile.tallies[persona].won);
    }
}

Counts named_counts(auto& profile) {
    Counts counts;
    each_count(profile, [&](const std::string& name, int& count) { counts[name] = count; });
    return counts;
}

void raise_counts(auto& profile, const Ledger& ledger) {
    each_count(profile,
               [&](const std::string& name, int& count) { count = std::max(count, total_in(ledger, name)); });
}

}  // namespace

firelight::Board joined(firelight::Board one, const firelight::Board& other) {
    using firelight::BoardEntry;
    firelight::Board board = best_of_each(
        std::move(one), other, [](const BoardEntry& row) { return row.run; },
        [](const BoardEntry& row) { return std::tuple(standing_of(row), row.nights, row.challenges); });
    board.resize(std::min<std::size_t>(board.size(), firelight::kBoardSize));
    return board;
}

std::vector<firelight::Unlock> joined(std::vector<firelight::Unlock> one,
                                      const std::vector<firelight::Unlock>& other) {
    using firelight::Unlock;
    std::vector<Unlock> unlocks = best_of_each(
        std::move(one), other, [](const Unlock& unlock) { return unlock.achievement; },
        [](const Unlock& unlock) {
            return std::tuple(unlock.at == 0, unlock.at, unlock.achievement, !unlock.synced);
        });
    // A known time beats an unknown one, but the unknown are the oldest.
    std::ranges::rotate(unlocks, std::ranges::find(unlocks, 0, &Unlock::at));
    return unlocks;
}

std::vector<firelight::Finish> joined(std::vector<firelight::Finish> one,
                                      const std::vector<firelight::Finish>& other) {
    const auto contest = [](const firelight::Finish& finish) {
        return std::tuple(finish.difficulty, finish.challenges.values, finish.slowed.has_value());
    };
    return best_of_each(std::move(one), other, contest, [&](const firelight::Finish& finish) {
        return std::tuple(standing_of(finish), contest(finish));
    });
}

std::vector<candles::BestTime> joined(std::vector<candles::BestTime> one,
                                      const std::vector<candles::BestTime>& other) {
    using candles::BestTime;
    const auto contest = [](const BestTime& time) {
        return std::tuple(time.persona, std::string(time.house), time.slowed.has_value());
    };
    std::vector<BestTime> best = best_of_each(std::move(one), other, contest, [](const BestTime& time) {
        return std::tuple(time.ticks, time.at, speed_of(time.slowed));
    });
    std::sort(best.begin(), best.end(), [&](const BestTime& a, const BestTime& b) {
        return a.at != b.at ? a.at < b.at : contest(a) < contest(b);
    });
    const auto room = static_cast<std::ptrdiff_t>(std::min(best.size(), candles::kMostBestTimes));
    std::vector<BestTime> kept(best.begin(), best.begin() + room);
    for (auto time = best.begin() + room; time != best.end(); ++time) candles::keep_time(kept, *time);
    return kept;
}

Counts counts_in(firelight::Profile profile) { return named_counts(profile); }
Counts counts_in(candles::Profile profile) { return named_counts(profile); }
void take_totals(firelight::Profile& profile, const Ledger& ledger) { raise_counts(profile, ledger); }
void take_totals(candles::Profile& profile, const Ledger& ledger) { raise_counts(profile, ledger); }

}  // namespace clerk
