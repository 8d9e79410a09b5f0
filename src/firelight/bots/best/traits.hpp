#pragma once

#include <array>

#include "firelight/bots/genome.hpp"
#include "firelight/rules/vocabulary.hpp"

// The best bot's genome, decoded. Counts are already whole, and flags 0 or 1.
namespace firelight::best {

/// What differs from night to night.
struct NightTraits {
    double reserve = 0;        ///< Logs that it keeps for the fire and the window.
    double enough = 0;         ///< Logs in all at which it stops gathering.
    double hungry_traps = 0;   ///< Traps that it keeps while short of meat.
    double fed_traps = 0;      ///< And while not.
    double fed_trap_logs = 0;  ///< Spare logs that it leaves when it builds one of those.
    double larder = 0;         ///< Meat beyond tonight's meals under which it counts itself short.
    double checks_traps = 0;   ///< Whether it goes out for the traps alone, though fed.
    double salt_kept = 0;      ///< Salt that it will not put on traps.
    double stokes_low = 0;     ///< The share of a log's time left at which it stokes a flickering fire.
    double stokes_high = 0;    ///< And a burning one.
    double shed_at = 0;        ///< Logs on the pile at which it works on the shed.
    double feeds_at = 0;       ///< Spare meat that it needs to feed the stranger.

    // What it wants in hand at dusk.
    double dusk_meat = 0;
    double dusk_logs = 0;
    double dusk_salt = 0;
};

struct Traits {
    std::array<NightTraits, kNightsInRun> nights;

    double saves_for_boards = 0;  ///< Seconds into night 1.
    double last_trap = 0;         ///< Seconds before dawn.
    double stocks_up = 0;         ///< Seconds before dawn from which it gathers for the morrow.
    double eats_fresh = 0;        ///< Hunger.
    double eats_cured = 0;
    double bears_cold = 0;  ///< Its own cold, as it would be on coming home.
    double bears_cold_for_wood = 0;
    double low_wood = 0;
    double spears_under = 0;        ///< Logs under which it walks out to meet the hunter with the spear.
    double risks_goblin_under = 0;  ///< Logs under which it goes out though the next goblin would kill.
    double risks_door_under = 0;    ///< Spare meat under which it opens to a woodcutter who may be a walker.
    double room_kept = 0;           ///< Logs' room that it makes, while it waits, for trips to the traps.
    double welcomes_her = 0;
    double door_salt_at = 0;    ///< Salt held at which it salts the doorway for a doubtful caller.
    double goblin_salt_at = 0;  ///< And against goblins.
    double evicts_at = 0;       ///< And at which it throws some at a lone goblin.

    // Spare meat that each deal must leave.
    double axe_at = 0;
    double logs_at = 0;
    double snowshoes_at = 0;
    double grate_at = 0;
    double sells_logs_under = 0;
    double smoked_under = 0;

    double salt_first = 0;  ///< Salt under which it buys that before any gear.
    double iron_trap = 0;
    double spear_at = 0;  ///< Blood held.

    // How much a lack of each weighs by day, beside a lack of meat.
    double logs_weigh = 0;
    double salt_weighs = 0;
    double nails_weigh = 0;
};

[[nodiscard]] Genes genes();
[[nodiscard]] Traits traits_of(const Genome& genome);

}  // namespace firelight::best
