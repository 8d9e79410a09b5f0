#pragma once

#include <span>
#include <string>
#include <vector>

#include "candles/trials/hunt.hpp"
#include "intervals.hpp"

namespace sim::dollhouse {

using Hunts = std::span<const candles::trials::Hunt>;

/// G-HUNT-2: what one world's games came to.
struct HuntFigures {
    explicit HuntFigures(Hunts hunts);

    // Shares of the games.
    Estimate caught, won, timed_out;
    /// None without a catch.
    std::optional<Estimate> mean_seconds_to_catch, median_seconds_to_catch;
    Estimate catches_a_minute, candles_a_minute;
    Estimate kid_speed, monster_speed;
    // Shares of the time.
    Estimate pressure, time_in_walls, kid_in_walls, monster_in_walls;
    core::PerEnum<candles::minds::Mode, Estimate> modes;

    core::PerEnum<candles::EventKind, Estimate> events_a_minute;
    core::PerEnum<candles::Cause, int> caught_by{};
    int false_wins = 0;
    int missed_wins = 0;
    std::int64_t steps = 0;
};

/// The model's share of an outcome less the rules', over the same games.
[[nodiscard]] Estimate outcome_gap(candles::Outcome outcome, Hunts model, Hunts rules);

/// `WithinChance` passes, but more games could fail it.
enum class Standing : std::uint8_t { Met, WithinChance, Missed, Count };

struct Target {
    std::string name;  ///< For JSON.
    std::string wording;
    Standing standing{};
    std::string found;
};

/// G-HUNT-3, and our own targets for catches and the time to catch.
[[nodiscard]] std::vector<Target> judge_hunts(Hunts model, Hunts rules);

}  // namespace sim::dollhouse
