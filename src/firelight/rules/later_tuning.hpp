#pragma once

#include <array>

#include "firelight/rules/figures.hpp"
#include "firelight/rules/vocabulary.hpp"

// The figures that first matter after the first dawn, in the units of tuning.hpp. A figure named for a
// condition, such as `burn` in the blizzard's, is a factor.
namespace firelight {

struct LaterDuskTuning {
    double hunger = 20;
    double hunter = 24;
    double window = 40;
    double hatch = 18;
    double knock = 30;
    double stranger_hunger = 30;
    int stranger_weakens = 5;
    /// F-STR-9: when she tells her story on nights 2 to 5.
    std::array<double, kNightsInRun - 1> stories{9, 60, 70, 8};
    double shows_strength = 6;
    double fur = 0.15;  ///< F-TRAP-2
    bool operator==(const LaterDuskTuning&) const = default;
};

struct StoveTuning {
    double burn = 1.25;
    double cook_time = 4;
    double room_cold = 0.85;
    double warming = 1.3;
    double thaw = 1.3;
    bool operator==(const StoveTuning&) const = default;
};

struct HatchTuning {
    Span gap{.low = 34, .high = 52};
    ByHour gap_scale{.base = 1, .hourly = -0.04};
    double sated_gap = 1.8;
    double creak = 3.5;
    ByHour lift{.base = 3.6, .hourly = -0.12};
    double slammed = 0.6;
    double foiled = 0.8;
    double robbing = 2.4;
    double taking = 2.6;
    bool operator==(const HatchTuning&) const = default;
};

struct BlizzardTuning {
    double burn = 0.8;
    double trip = 1.5;
    double pull = 0.7;
    double pull_curtained = 0.6;
    double stumble = 0.04;
    double stumble_by = 0.7;
    double stumble_costs = 2.5;
    double lost = 0.0004;
    double lost_by = 0.8;
    double thaw_points = 60;
    double thaw = 0.3;  ///< And as much again for each level of the fire.
    double thaw_racked = 3;
    int rack_holds = 8;
    double frozen_burn = 0.5;
    bool operator==(const BlizzardTuning&) const = default;
};

struct ColdTuning {
    std::array<double, kFireRoaring + 1> room{92, 72, 45, 18, 4};
    double wind_bare = 16;
    double wind_boarded = 6;
    double insulation = 12;
    double room_follows = 0.35;
    double door = 8;
    double door_ajar = 4;
    double coat = 0.35;
    double trousers = 0.20;
    double hat = 0.20;
    double socks = 0.15;
    double outside = 6.5;
    double warming = 2.2;
    double warming_by_gap = 0.04;
    double chilling = 0.05;
    double chilling_through_fur = 0.4;
    double hungry_above = 50;
    double hunger = 1.3;
    double slow_from = 60;
    double stoke = 1.3;
    double trip = 1.15;
    bool operator==(const ColdTuning&) const = default;
};

struct GoblinTuning {
    double at_heels = 0.10;
    double at_running_heels = 0.15;
    double first_cabinet = 35;
    Span cabinet_gap{.low = 30, .high = 45};
    double cabinet = 0.15;
    double cabinet_logs = 150;  ///< Each log in the shed adds one part in this many.
    double cabinet_most_added = 0.45;
    double calm = 2;
    double first_raid = 60;
    double bold_after = 105;
    Span raid_gap{.low = 20, .high = 30};
    Span bold_raid_gap{.low = 10, .high = 15};
    double steals_at = 2;
    double raid = 2.6;
    double whim = 0.025;
    double first_gust = 40;
    Span gust_gap{.low = 35, .high = 55};
    double guest = 3;
    double rat = 0.125;
    bool operator==(const GoblinTuning&) const = default;
};

struct MoonTuning {
    double ash = 0.35;
    double snatch = 0.35;
    int snatched_logs = 2;
    Span blood_gap{.low = 10, .high = 16};
    double foretold_at = 341.25;
    double open_for = 1;
    bool operator==(const MoonTuning&) const = default;
};

/// One row of F-WAKE-1's table.
struct Weariness {
    double hunger = 1;
    double stoke = 1;
    double trip = 1;
    double trip_added = 0;
    Span doze_gap{};
    Span doze{};
    Span illusion_gap{};
    double whispers = 0;
    bool operator==(const Weariness&) const = default;
};

struct WakeTuning {
    /// By days awake.
    std::array<Weariness, kMostDaysAwake + 1> days{
        Weariness{},
        Weariness{.hunger = 1.15, .stoke = 1.25, .trip = 1.2, .doze_gap = {15, 20}, .doze = {2, 3}},
        Weariness{.hunger = 1.25,
                  .stoke = 1.4,
                  .trip = 1.3,
                  .doze_gap = {10, 15},
                  .doze = {3, 4},
                  .illusion_gap = {14, 24},
                  .whispers = 1.0 / 60},
        Weariness{.hunger = 1.35,
                  .stoke = 1.6,
                  .trip = 1.4,
                  .trip_added = 2,
                  .doze_gap = {7, 11},
                  .doze = {4, 5},
                  .illusion_gap = {6, 11},
                  .whispers = 1.0 / 25}};
    double stirs = 0.15;  ///< The end of a doze in which the player can act.
    Span first_illusion{.low = 8, .high = 14};
    double knock = 0.30;
    double howl = 0.20;
    double woman = 0.25;
    double woman_needs = 10;
    double woman_leaves = 6;
    double phantom_hatch = 2.0 / 3;
    double hatch_gap_divisor = 3;
    Span howl_eyes{.low = 2, .high = 4};
    Span howl_gap{.low = 4, .high = 9};
    double eyes = 0.12;
    Span eyes_last{.low = 1.5, .high = 3.5};
    double grin = 0.05;
    Span grin_lasts{.low = 0.6, .high = 1.2};
    bool operator==(const WakeTuning&) const = default;
};

struct DayTuning {
    PerEnum<Chore, int> hours{{2, 2, 1, 3, 2, 2, 1, 6}};
    Dice logs{.low = 9, .high = 12};
    Dice meat{.low = 2, .high = 3};
    double hunt_blood = 0.45;
    Dice first_salt{.low = 3, .high = 4};
    double first_nails = 0.55;
    Dice later_salt{.low = 1, .high = 2};
    double later_nails = 0.35;
    double village_blood = 0.40;
    int her_salt = 2;
    int visits = 3;      ///< F-VIL-1: new places for each scavenging.
    int hall_needs = 5;  ///< F-VIL-2: other places known.
    bool operator==(const DayTuning&) const = default;
};

struct BonusTuning {
    int blizzard_percent = 25;
    int dawn = 100;
    int strong_from = 50;
    PerEnum<Ending, int> endings{{500, 400, 200, 150, 100}};
    PerEnum<Challenge, int> challenge_percent{{115, 130, 120, 135, 115, 140}};
    bool operator==(const BonusTuning&) const = default;
};

struct LaterTuning {
    LaterDuskTuning dusk;
    StoveTuning stove;
    HatchTuning hatch;
    BlizzardTuning blizzard;
    ColdTuning cold;
    GoblinTuning goblins;
    MoonTuning moon;
    WakeTuning wake;
    DayTuning day;
    BonusTuning bonus;
    bool operator==(const LaterTuning&) const = default;
};

}  // namespace firelight
