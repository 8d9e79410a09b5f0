#include "candles/slip_tally.hpp"

#include <algorithm>
#include <cmath>

#include "candles/trials/hunt.hpp"

namespace sim::dollhouse {
namespace {

using candles::EventKind;
using candles::trials::Gauge;
using candles::trials::Sign;

constexpr double kMillion = 1e6;

bool worse_step(const BadStep& one, const BadStep& other) {
    return one.reading.error != other.reading.error ? one.reading.error > other.reading.error
                                                    : one.when < other.when;
}

// A game that sticks at one place makes the same slip on every step, so each game has one line at most.
void rank_step(std::vector<BadStep>& worst, const BadStep& step, std::size_t most) {
    const auto same_game =
        std::ranges::find(worst, step.when.game, [](const BadStep& each) { return each.when.game; });
    if (same_game != worst.end()) {
        if (!worse_step(step, *same_game)) return;
        worst.erase(same_game);
    }
    worst.insert(std::ranges::upper_bound(worst, step, worse_step), step);
    if (worst.size() > most) worst.pop_back();
}

void keep_earlier(std::optional<StepId>& first, StepId when) {
    first = first ? std::min(*first, when) : when;
}

}  // namespace

void Errors::add(double error) {
    constexpr double kLargest = 1000;
    constexpr double kFiveDigits = 1e4;
    const double millionths = std::min(kLargest, error) * kMillion;
    double grain = 1;
    while (millionths >= grain * kFiveDigits) grain *= 10;
    millionths_.add(static_cast<int>(std::round(millionths / grain) * grain));
}

Errors& Errors::operator+=(const Errors& other) {
    millionths_ += other.millionths_;
    return *this;
}

double Errors::mean() const { return millionths_.mean().value / kMillion; }

double Errors::quantile(int thousandths) const {
    return millionths_.at_rank((((count() * thousandths) + 999) / 1000) - 1) / kMillion;
}

void SlipTally::add(StepId when, const candles::State& was, const candles::KidInput& kid,
                    const candles::GiantInput& giant, const candles::trials::Slips& slips) {
    ++steps;
    BadStep step{
        .when = when, .kid_stick = kid.stick, .giant_stick = giant.stick, .action = was.monster.action};
    for (const EventKind kind : core::every<EventKind>()) {
        if (!candles::trials::is_told(kind)) continue;
        events[kind] += slips.events[kind];
        if (slips.mistold[kind]) ++mistold[kind];
        if (slips.events[kind].extra > 0) step.extra_events.push_back(kind);
        if (slips.events[kind].missed > 0) step.missed_events.push_back(kind);
        if (slips.mistold[kind] || !slips.events[kind].whole()) keep_earlier(first_slip[kind], when);
    }
    for (const Sign sign : core::every<Sign>()) {
        signs[sign] += slips.signs[sign];
        changes[sign] += slips.changes[sign];
    }
    for (const Gauge gauge : core::every<Gauge>()) {
        if (!slips.readings[gauge]) continue;
        step.reading = *slips.readings[gauge];
        errors[gauge].add(step.reading.error);
        if (step.reading.error > 0) rank_step(worst[gauge], step, most_bad_steps);
    }
}

void SlipTally::operator+=(const SlipTally& other) {
    steps += other.steps;
    for (const EventKind kind : core::every<EventKind>()) {
        events[kind] += other.events[kind];
        mistold[kind] += other.mistold[kind];
        if (other.first_slip[kind]) keep_earlier(first_slip[kind], *other.first_slip[kind]);
    }
    for (const Sign sign : core::every<Sign>()) {
        signs[sign] += other.signs[sign];
        changes[sign] += other.changes[sign];
    }
    for (const Gauge gauge : core::every<Gauge>()) {
        errors[gauge] += other.errors[gauge];
        for (const BadStep& step : other.worst[gauge]) rank_step(worst[gauge], step, most_bad_steps);
    }
}

}  // namespace sim::dollhouse
