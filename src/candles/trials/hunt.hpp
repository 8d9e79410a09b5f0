#pragma once

#include "candles/records/config.hpp"
#include "candles/records/outcome.hpp"
#include "candles/trials/world.hpp"

// G-HUNT: whole games between a kid bot and a mind, in any world, and what each came to.
namespace candles::trials {

inline constexpr Ticks kHuntLimit = to_ticks(120);

/// G-HUNT-2: the kid is under pressure with the monster this near.
inline constexpr double kPressureWithin = 5;

/// G-HUNT-1: a game of the generator's mix of kids and starts. It is the same in every house and world.
[[nodiscard]] Config hunt_config(std::uint64_t seed, std::uint64_t game,
                                 minds::Persona persona = minds::Persona::Nightmare);

/// A network tells every event but the giant's refusals.
[[nodiscard]] constexpr bool is_told(EventKind kind) { return kind < EventKind::LungeRefused; }

/// One game. It is looked at after each step of 0.1 s, and an `int` counts steps unless it says otherwise.
struct Hunt {
    Outcome outcome = Outcome::Playing;
    Cause caught_by = Cause::None;
    bool false_win = false;   ///< It was won with a candle alight.
    bool missed_win = false;  ///< Every candle was out, and it was not won on that step.
    int steps = 0;
    int candles_out = 0;  ///< How many fewer burn than at its start.
    double kid_metres = 0;
    double monster_metres = 0;
    int under_pressure = 0;
    int in_walls = 0;  ///< Either body.
    int kid_in_walls = 0;
    int monster_in_walls = 0;
    core::PerEnum<minds::Mode, int> modes{};
    /// A kind counts once in a step, since the rules repeat on each tick what a network tells once.
    core::PerEnum<EventKind, int> events{};

    bool operator==(const Hunt&) const = default;
};

/// G-CORE-3: only `world` advances the game, and both players see only its states.
[[nodiscard]] Hunt play_hunt(const Config& config, const Atlas& atlas, const World& world);

/// The same game as Classic plays it, where both players decide twice as often.
[[nodiscard]] Hunt play_classic_hunt(const Config& config, const Atlas& atlas);

}  // namespace candles::trials
