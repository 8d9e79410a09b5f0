#include "balance/tally.hpp"

#include <algorithm>

#include "core/fields.hpp"

namespace sim {
namespace {

using firelight::Death;
using firelight::kNightsInRun;

// Several small numbers as the decimal digits of one, to be counted in a histogram.
int death_code(int night, int hour, Death cause) {
    return (night * 1000) + (hour * 100) + static_cast<int>(cause);
}
int pair_code(int first, int second) { return (first * 10) + second; }

}  // namespace

void Tally::add(const Outcome& outcome) {
    dawns_.add(outcome.dawns);
    ticks_ += outcome.ticks;
    first_nights_.add(pair_code(outcome.visited, outcome.dawns > 0));
    if (outcome.ending) endings_.add(static_cast<int>(*outcome.ending));
    if (!outcome.death && !outcome.stalled) return scores_.add(outcome.score);

    // A death at daybreak goes with the night's last moment.
    const core::Ticks time = std::min(outcome.time, firelight::kNightLength - 1);
    losses_.add((outcome.dawns * kSecondsInNight) + (time / core::kTicksPerSecond));
    if (outcome.death)
        deaths_.add(death_code(outcome.dawns + 1, time / firelight::kHourLength, *outcome.death));
    if (outcome.stalled) ++stalled_;
}

void Tally::compare(const Outcome& outcome, const Outcome& baseline) {
    dawn_pairs_.add(pair_code(outcome.dawns, baseline.dawns));
    score_changes_.add(outcome.score - baseline.score);
}

Tally& Tally::operator+=(const Tally& other) {
    for (const auto part :
         {&Tally::dawns_, &Tally::scores_, &Tally::losses_, &Tally::deaths_, &Tally::endings_,
          &Tally::first_nights_, &Tally::dawn_pairs_, &Tally::score_changes_})
        this->*part += other.*part;
    ticks_ += other.ticks_;
    stalled_ += other.stalled_;
    return *this;
}

void fields(core::Fields& f, Tally& tally) {
    constexpr core::Range kAnySum{0, 1e15};
    tally.dawns_.field(f, "dawns");
    tally.scores_.field(f, "scores");
    tally.losses_.field(f, "losses");
    tally.deaths_.field(f, "deaths");
    tally.endings_.field(f, "endings");
    tally.first_nights_.field(f, "first_nights");
    tally.dawn_pairs_.field(f, "dawn_pairs");
    tally.score_changes_.field(f, "score_changes");
    f("ticks", tally.ticks_, kAnySum);
    f("stalled", tally.stalled_, kAnySum);
}

std::int64_t Tally::reached(int dawn) const { return dawns_.count_within(dawn, kNightsInRun + 1); }

std::int64_t Tally::deaths(const DeathQuery& query) const {
    std::int64_t sum = 0;
    for (const auto& [code, runs] : deaths_.counts()) {
        const auto cause = static_cast<Death>(code % 100);
        const int night = query.night.value_or(code / 1000);
        if (code == death_code(night, query.hour.value_or(code / 100 % 10), query.cause.value_or(cause)))
            sum += runs;
    }
    return sum;
}

std::vector<Toll> Tally::tolls(std::optional<int> night) const {
    std::vector<Toll> tolls;
    for (const Death cause : core::every<Death>()) {
        if (const std::int64_t runs = deaths({.night = night, .cause = cause}); runs > 0)
            tolls.push_back({cause, runs});
    }
    std::ranges::stable_sort(tolls, std::greater{}, &Toll::runs);
    return tolls;
}

Histogram Tally::times_of_death(int night) const {
    Histogram times;
    for (const auto& [second, runs] : losses_.counts()) {
        if (second / kSecondsInNight == night - 1) times.add(second % kSecondsInNight, runs);
    }
    return times;
}

std::int64_t Tally::endings(firelight::Ending ending) const {
    return endings_.count_of(static_cast<int>(ending));
}

std::int64_t Tally::first_nights(bool visited, bool survived) const {
    return first_nights_.count_of(pair_code(visited, survived));
}

Estimate Tally::change_in_reaching(int dawn) const {
    std::int64_t gained = 0;
    std::int64_t lost = 0;
    for (int reaching = dawn; reaching <= kNightsInRun; ++reaching) {
        for (int short_of_it = 0; short_of_it < dawn; ++short_of_it) {
            gained += dawn_pairs_.count_of(pair_code(reaching, short_of_it));
            lost += dawn_pairs_.count_of(pair_code(short_of_it, reaching));
        }
    }
    return paired_change(gained, lost, dawn_pairs_.count());
}

}  // namespace sim
