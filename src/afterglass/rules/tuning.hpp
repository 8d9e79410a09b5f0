#pragma once

#include <array>

#include "afterglass/rules/clock.hpp"
#include "afterglass/rules/keep.hpp"
#include "core/per_enum.hpp"
#include "core/random.hpp"

// Every number of the rules, in steps and seconds. A moment is a share of the day or the night. The defaults
// are the game as docs/afterglass describes it. Settings may change any of them between two ticks.
namespace afterglass {

struct SeasonTuning {
    double day = 1;  ///< Its length, and its output.
    double night = 1;
};

struct WorkTuning {
    /// A day's work: stores, cures, or standing defense.
    core::PerEnum<Job, double> rate{{4, 1, 2, 3, 1, 2, 1, 2, 0}};
    double sick = 0.5;
    double hungry = 0.7;
    double peace = 1.1;
    double twinned = 1.25;
    double nightmare = 0.6;
    double whispered = 1.25;
};

struct LifeTuning {
    int newcomers_below = 12;
    double young = 0.25;  ///< Of newcomers.
    double old = 0.25;
    double meal = 1;
    double starves_at = 0.5;
    double fed_at = 1;
    double old_age = 0.06;
    core::Span old_age_at{0.15, 0.95};
    double peace_days = 3;
};

struct SicknessTuning {
    double chance = 0.3;
    double crowded = 1.5;
    int beds = 8;
    int quarters_beds = 4;
    core::Span at{0.1, 0.6};
    double days = 1.25;
};

struct RaidTuning {
    std::array<double, kDaysInSeason> base{0, 4, 0, 7, 0, 11, 0};  ///< 0 for no raid.
    double spread = 1.5;
    double least = 2;
    double per_raider = 2;
    double sighted_at = 0.3;
    double strikes_at = 0.6;
    double ward_cost = 4;
    double ward = 4;
    double risk_held = 0.18;
    double risk_breached = 0.3;
    core::Span risk{0.02, 0.6};
    double least_defense = 0.5;
    double body_if_held = 0.25;
    double loot = 0.3;
    double stored = 0.5;  ///< What a Granary or a Cellar leaves of that share.
};

struct BlazeTuning {
    double chance = 0.3;
    core::Span at{0.1, 0.7};
    double first_heat = 0.25;
    double growth = 0.1;
    double dousing = 0.04;
    double risk = 0.02;
    double spreads_after = 10;
};

struct TraitTuning {
    core::PerEnum<Job, double> power{{1, 1, 1, 1, 1, 1, 1, 1, 1}};
    double gate_risk = 1;
    double sickness = 1;
    double grief = 0.8;
};

struct DeadTraitTuning {
    double work = 1;
    double essence = 1;
    double fight = 1;
    double reach = 0;
    double fade = 1;
    double drain = 1;
    int dread = 1;  ///< To keep.
};

/// What only one trait does.
struct QuirkTuning {
    double bitter_wards = 0.2;
    int keening_calms = 2;
    double hoard = 2;
    double hoards_from = 6;
    double wistful_dreams = 1.15;
};

struct KindTuning {
    double work = 0;
    double fight = 0;
    double speed = 1;
};

struct MirrorTuning {
    double glass = 0;
    int places = 0;
};

struct ShadeTuning {
    double least_strength = 0.4;
    double speed = 9;
    double stair_secs = 1;
    double stair_cost = 9;
    double notices = 5;  ///< Beyond its light.
    double edge = 1;
    double reach = 6;
    double at_post = 1.5;
    double wakes_apart = 5;
    double help_cost = 8;
};

/// What the twins make in a second, and what a night's work is worth.
struct TwinTuning {
    double essence = 0.06;
    double glass = 0.03;
    double candles = 0.012;
    double guidance = 0.012;
    int most_guidance = 3;
    double watch = 2;
    double dreams = 1.1;
    double rested = 0.5;
    double shift = 0.5;  ///< The share of a night that counts as having rested, sung, forged or dreamed.
};

struct LightTuning {
    double wax = 120;
    double burn = 1;
    double least_radius = 11;
    double extra_radius = 9;
    double rift_dark = 4;
    double ward_cost = 5;
};

struct TideTuning {
    double creepers = 4;
    double per_night = 2.2;
    double new_moon = 0.6;
    std::array<int, kDaysInSeason> tides{1, 1, 2, 2, 2, 3, 3};
    core::Span during{0.12, 0.82};
    core::Span drift{0.2, 0.8};
    double spread = 0.04;
    double stragglers = 0.3;
    core::Span stragglers_at{0.05, 0.9};
    core::Span limits{0.02, 0.92};
    double hunters = 0.5;
    double seepers = 0.3;
    int seepers_from = 3;
    double seep_width = 4;
};

struct UnlitTuning {
    double health = 1;
    double speed = 1;
    double stair_secs = 0.5;
    double replan_secs = 0.5;
    double burn = 0;  ///< Health lost in light.
    double wax = 0;
    double wax_reach = 0;
    double drain = 0;
    double drain_reach = 0;  ///< Or that of a grip.
    double senses = 0;
    double tallow = 0;  ///< Candles for the store, when a shade has the kill.
};

struct CreepTuning {
    double stair_cost = 6;
    double stands_off = 1.5;
    double flees = 2;
    double flee_secs = 1;
    double veil_reach = 2;
};

struct MawTuning {
    int from_night = 3;
    double before_tide = 0.03;
    double emerge_secs = 8;
    double most_workers = 3;
    double guard_reach = 8;
    double keeps_above = 0.5;
    double picks_above = 0.9;
};

struct WeeperTuning {
    core::Span at{0.1, 0.7};
    double from_walls = 3;
    double weep_secs = 15;
    double night_light = 0;  ///< Candles that whoever has a nightmare burns.
};

struct HollowTuning {
    double at = 0.3;
    double remembrance = 3;
};

struct RiteTuning {
    int most_dread = 5;
    int restless_dread = 1;
    int wraith_dread = 2;
    int wraith_at = 3;
    double at_rest = 1;  ///< Remembrance for each of the dead who is buried, covered, released or freed.
    double bind = 3;
    double banish = 5;
    double vigil = 3;
    int most_vigils = 10;
    double name = 3;
    double named_fade = 0.5;
    double remember = 1;
    double remembered = 15;
    int bad_luck_days = 7;
    double bad_luck = 2;
};

struct ChurchTuning {
    int day = 5;
    double at = 0.5;
    int warns_from = 2;
    int censures_from = 4;
    double blessing_candles = 3;
    double blessing_remembrance = 2;
    double tithe_essence = 5;
    double tithe_remembrance = 5;
    double tithe_candles = 3;
    int dread_after_censure = 2;
};

struct EclipseTuning {
    int day = 4;
    double at = 0.5;
    double secs = 30;
    double creepers = 0.5;
    double tide_at = 0.3;
    double twinned = 2;
    double returned_above = 0.5;
};

struct Tuning {
    // The switches.
    bool go_around = true;
    bool line_guard = false;
    bool traits = true;
    bool fire = true;
    bool dreamwell = true;
    bool whispers = true;
    bool year = true;
    bool eclipse = false;

    // The figures most worth changing.
    double day_secs = 60;
    double night_secs = 120;
    double hardness = 1.2;
    double maw_hardness = 1;
    double long_night = 1.5;
    double long_night_creepers = 1;
    int cracks_max = 5;
    int start_floors = 1;
    double start_stone = 8;
    double start_food = 12;
    double start_candles = 8;
    double start_glass = 4;
    double room_stone = 6;
    int room_cap = 3;
    double maw_line = 3;
    double maw_break = 12;
    int dread_per_broken = 1;
    double haunt_work = 1;
    int weepers_max = 24;  ///< As many as can die in a day.
    double ward_hold = 20;
    double steel_fight = 1.25;
    double fade_per_night = 10;
    int dread_living_per = 3;

    core::PerEnum<Season, SeasonTuning> seasons{{{{1, 1}, {1.3, 0.75}, {1, 1}, {0.7, 1.35}}}};
    WorkTuning work{};
    LifeTuning life{};
    SicknessTuning sickness{};
    RaidTuning raid{};
    BlazeTuning blaze{};

    // clang-format off
    core::PerEnum<Trait, TraitTuning> in_life{{{
        //          cook  priest glass candle healer guard smith mason
        {.power = {{1,    1,     1,    1,     1,     1.5,  1,    1,    1}}, .gate_risk = 2},  // Brave
        {.power = {{1,    1,     1,    1,     1,     0.5,  1,    1,    1}}, .gate_risk = 0},  // Coward
        {.power = {{0.8,  1.5,   0.8,  0.8,   0.8,   0.8,  0.8,  0.8,  1}}},                  // Devout
        {.power = {{1.15, 1.15,  1.15, 1.15,  1.15,  1.15, 1.15, 1.15, 1}}},                  // Diligent
        {.power = {{1,    1,     1,    1,     1.5,   1,    1,    1,    1}}, .grief = 0.6},    // Gentle
        {.power = {{0.8,  0.8,   1.25, 1.25,  0.8,   0.8,  0.8,  0.8,  1}}},                  // Greedy
        {.sickness = 2},                                                                      // Stubborn
        {},                                                                                   // Cheerful
        {},
    }}};
    core::PerEnum<DeadTrait, DeadTraitTuning> in_death{{{
        {.fight = 2, .reach = 5, .fade = 2, .drain = 2},  // Reckless
        {.fight = 0.25},                                  // Lurker
        {.dread = 3},                                     // Bitter
        {.work = 1.6},                                    // Tireless
        {},                                               // Keening
        {.essence = 2},                                   // Hoarding
        {.fade = 0.5},                                    // Anchored
        {},                                               // Wistful
        {},
    }}};
    core::PerEnum<ShadeKind, KindTuning> kinds{{{
        {.work = 1,   .fight = 1.5, .speed = 1},    // Loyal
        {.work = 1.5, .fight = 0.8, .speed = 0.9},  // Serene
        {.work = 0.6, .fight = 0.6, .speed = 0.9},  // Pale
        {.work = 0.8, .fight = 1.2, .speed = 1.1},  // Stranger
        {},
        {},
    }}};
    core::PerEnum<UnlitKind, UnlitTuning> unlit{{{
        // Creeper, Wraith, Weeper, Maw, the Hollow
        {.health = 2,   .speed = 10, .burn = 3,   .wax = 2, .wax_reach = 2.5, .drain = 4, .drain_reach = 2.5, .senses = 28},
        {.health = 6,   .speed = 8,  .burn = 1.5, .wax = 4, .wax_reach = 2.5, .drain = 6, .drain_reach = 2.5, .senses = 40},
        {.health = 1.5, .speed = 5,  .burn = 3},
        {.health = 6,   .speed = 6, .stair_secs = 1, .replan_secs = 1, .wax = 20, .wax_reach = 2,  .drain = 2, .drain_reach = 3},
        {.health = 14,  .speed = 3, .stair_secs = 1, .replan_secs = 1, .wax = 8,  .wax_reach = 10, .drain = 4, .drain_reach = 5},
    }}};
    // clang-format on

    QuirkTuning quirks{};
    core::PerEnum<MirrorKind, MirrorTuning> mirrors{{{{6, 1}, {14, 2}, {30, 4}}}};
    ShadeTuning shade{};
    TwinTuning twins{};
    LightTuning light{};
    TideTuning tide{};
    CreepTuning creep{};
    MawTuning maw{};
    WeeperTuning weeper{};
    HollowTuning hollow{};
    RiteTuning rite{};
    ChurchTuning church{};
    EclipseTuning darkening{};

    /// A trait as it acts: with `traits` off, as none.
    [[nodiscard]] constexpr Trait acting(Trait trait) const { return traits ? trait : Trait::None; }
    [[nodiscard]] constexpr DeadTrait haunting(Trait trait) const {
        return afterglass::in_death(acting(trait));
    }
    [[nodiscard]] constexpr const TraitTuning& alive(Trait trait) const { return in_life[acting(trait)]; }
    [[nodiscard]] constexpr const DeadTraitTuning& dead(Trait trait) const {
        return in_death[haunting(trait)];
    }

    /// A-SHADE-1.
    [[nodiscard]] constexpr double strength(double memory) const {
        return shade.least_strength + ((1 - shade.least_strength) * memory / 100);
    }

    /// With `year` off every season is a spring.
    [[nodiscard]] constexpr Season season_of(int number) const {
        return year ? static_cast<Season>((number - 1) % 4) : Season::Spring;
    }
};

}  // namespace afterglass
