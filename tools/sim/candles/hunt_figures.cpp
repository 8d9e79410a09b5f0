#include "candles/hunt_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "histogram.hpp"

namespace sim::dollhouse {
namespace {

using candles::Outcome;
using candles::trials::Hunt;

constexpr double kStepsASecond = 1.0 * candles::kTicksPerSecond / candles::gamenet::kTicksPerDream;
constexpr double kStepsAMinute = 60 * kStepsASecond;

constexpr double kMostCaughtGap = 0.05;
constexpr double kMostRateGap = 0.25;
constexpr double kMostSpeedGap = 0.1;
constexpr double kMostTimeInWalls = 0.001;
/// A figure that is exactly on its limit is not failed by a rounding.
constexpr double kRounding = 1e-12;

Estimate times(Estimate estimate, double factor) {
    estimate.value *= factor;
    if (estimate.interval)
        estimate.interval = {estimate.interval->low * factor, estimate.interval->high * factor};
    return estimate;
}

/// The sum of an amount over the sum of the steps. A game's steps hang together, so the interval comes from
/// how the games differ: it is that of a ratio of two means.
Estimate per_step(Hunts hunts, const std::function<double(const Hunt&)>& amount) {
    double sum = 0;
    double steps = 0;
    for (const Hunt& hunt : hunts) {
        sum += amount(hunt);
        steps += hunt.steps;
    }
    if (sum == 0) return {};
    const double ratio = sum / steps;
    const double mean_steps = steps / static_cast<double>(hunts.size());
    double squares = 0;
    for (const Hunt& hunt : hunts) squares += std::pow((amount(hunt) - (ratio * hunt.steps)) / mean_steps, 2);
    Estimate estimate = mean_of(std::ssize(hunts), ratio, squares);
    if (estimate.interval) estimate.interval->low = std::max(estimate.interval->low, 0.0);
    return estimate;
}

Estimate share_of_time(Hunts hunts, const std::function<double(const Hunt&)>& steps) {
    Estimate share = per_step(hunts, steps);
    if (share.interval) share.interval->high = std::min(share.interval->high, 1.0);
    return share;
}

Estimate share_ending(Hunts hunts, Outcome outcome) {
    return share_of(std::ranges::count(hunts, outcome, &Hunt::outcome), std::ssize(hunts));
}

bool no_more_than(double gap, double most) { return std::abs(gap) <= most + kRounding; }
Standing met_if(bool met) { return met ? Standing::Met : Standing::Missed; }

std::string shares_found(const Estimate& model, const Estimate& rules) {
    return fmt::format("{:.1f}% against {:.1f}%", model.value * 100, rules.value * 100);
}

// A quarter of a rare outcome can be less than one game, and chance alone moves more than that.
Target outcome_target(const std::string& name, std::string_view words, Outcome outcome, Hunts model,
                      Hunts rules) {
    const Estimate wanted = share_ending(rules, outcome);
    const Estimate gap = outcome_gap(outcome, model, rules);
    const double allowed = kMostRateGap * wanted.value;
    const bool by_chance = no_more_than(gap.value, kMostCaughtGap) && gap.interval &&
                           gap.interval->low <= allowed && gap.interval->high >= -allowed;
    const Standing otherwise = by_chance ? Standing::WithinChance : Standing::Missed;
    return {name, fmt::format("{} within 25%", words),
            no_more_than(gap.value, allowed) ? Standing::Met : otherwise,
            shares_found(share_ending(model, outcome), wanted)};
}

Target near_target(const std::string& name, std::string_view words, double share,
                   const std::optional<Estimate>& model, const std::optional<Estimate>& rules) {
    const auto spelled = [](const std::optional<Estimate>& figure) {
        return figure ? fmt::format("{:.2f}", figure->value) : "none";
    };
    Target target{name, fmt::format("{} within {:.0f}%", words, share * 100), met_if(!model && !rules),
                  fmt::format("{} against {}", spelled(model), spelled(rules))};
    if (!model || !rules) return target;
    target.standing = met_if(no_more_than(model->value - rules->value, share * rules->value));
    if (rules->value > 0)
        target.found += fmt::format(", {:+.1f}%", ((model->value / rules->value) - 1) * 100);
    return target;
}

}  // namespace

HuntFigures::HuntFigures(Hunts hunts)
    : caught(share_ending(hunts, Outcome::Caught)),
      won(share_ending(hunts, Outcome::Won)),
      timed_out(share_ending(hunts, Outcome::TimedOut)),
      catches_a_minute(times(
          per_step(hunts, [](const Hunt& hunt) { return hunt.outcome == Outcome::Caught; }), kStepsAMinute)),
      candles_a_minute(times(per_step(hunts, &Hunt::candles_out), kStepsAMinute)),
      kid_speed(times(per_step(hunts, &Hunt::kid_metres), kStepsASecond)),
      monster_speed(times(per_step(hunts, &Hunt::monster_metres), kStepsASecond)),
      pressure(share_of_time(hunts, &Hunt::under_pressure)),
      time_in_walls(share_of_time(hunts, &Hunt::in_walls)),
      kid_in_walls(share_of_time(hunts, &Hunt::kid_in_walls)),
      monster_in_walls(share_of_time(hunts, &Hunt::monster_in_walls)) {
    for (const auto mode : core::every<candles::minds::Mode>())
        modes[mode] = share_of_time(hunts, [&](const Hunt& hunt) { return hunt.modes[mode]; });
    for (const auto kind : core::every<candles::EventKind>())
        events_a_minute[kind] =
            times(per_step(hunts, [&](const Hunt& hunt) { return hunt.events[kind]; }), kStepsAMinute);

    Histogram steps_to_catch;
    for (const Hunt& hunt : hunts) {
        steps += hunt.steps;
        if (hunt.false_win) ++false_wins;
        if (hunt.missed_win) ++missed_wins;
        if (hunt.outcome != Outcome::Caught) continue;
        steps_to_catch.add(hunt.steps);
        ++caught_by[hunt.caught_by];
    }
    if (steps_to_catch.count() == 0) return;
    mean_seconds_to_catch = times(steps_to_catch.mean(), 1 / kStepsASecond);
    median_seconds_to_catch = times(steps_to_catch.median(), 1 / kStepsASecond);
}

Estimate outcome_gap(Outcome outcome, Hunts model, Hunts rules) {
    std::int64_t gained = 0;
    std::int64_t lost = 0;
    for (std::size_t game = 0; game < model.size(); ++game) {
        if (model[game].outcome == rules[game].outcome) continue;
        if (model[game].outcome == outcome) ++gained;
        if (rules[game].outcome == outcome) ++lost;
    }
    return paired_change(gained, lost, std::ssize(model));
}

std::vector<Target> judge_hunts(Hunts model, Hunts rules) {
    const HuntFigures got(model);
    const HuntFigures wanted(rules);
    return {
        {"caught_points", "Caught within 5 points",
         met_if(no_more_than(got.caught.value - wanted.caught.value, kMostCaughtGap)),
         shares_found(got.caught, wanted.caught)},
        outcome_target("caught", "Caught", Outcome::Caught, model, rules),
        outcome_target("won", "Won", Outcome::Won, model, rules),
        outcome_target("timed_out", "Timed out", Outcome::TimedOut, model, rules),
        near_target("mean_seconds_to_catch", "Mean time to catch", kMostRateGap, got.mean_seconds_to_catch,
                    wanted.mean_seconds_to_catch),
        near_target("median_seconds_to_catch", "Median time to catch", kMostRateGap,
                    got.median_seconds_to_catch, wanted.median_seconds_to_catch),
        near_target("candles_a_minute", "Candle rate", kMostRateGap, got.candles_a_minute,
                    wanted.candles_a_minute),
        near_target("kid_speed", "Kid's speed", kMostSpeedGap, got.kid_speed, wanted.kid_speed),
        {"time_in_walls", "Time in walls under 0.1%", met_if(got.time_in_walls.value < kMostTimeInWalls),
         fmt::format("{:.4f}%", got.time_in_walls.value * 100)},
        {"false_wins", "No false win", met_if(got.false_wins == 0), std::to_string(got.false_wins)},
        {"missed_wins", "No missed win", met_if(got.missed_wins == 0), std::to_string(got.missed_wins)},
    };
}

}  // namespace sim::dollhouse
