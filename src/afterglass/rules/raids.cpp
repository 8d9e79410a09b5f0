#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/measures.hpp"
#include "afterglass/rules/the_dead.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass {
namespace {

void sight_raid(const Turn& turn) {
    constexpr int kFewestRaiders = 2;
    State& state = turn.state;
    const RaidTuning& raid = turn.tuning.raid;
    const double strength = state.fate.raid_strength;
    state.raid = {.stage = RaidStage::Sighted,
                  .strength = strength,
                  .raiders = std::max(kFewestRaiders, core::round_half_up(strength / raid.per_raider)),
                  .strikes_at = moment_of(state.calendar.day_ticks, raid.strikes_at)};
    turn.tell({EventKind::RaidSighted, kNone, state.raid.raiders, strength});
}

// A-RAID-4. A Coward's roll is drawn too (A-TRAIT-1).
void fell_guards(const Turn& turn) {
    State& state = turn.state;
    const RaidTuning& raid = turn.tuning.raid;
    const double odds = (state.raid.stage == RaidStage::Held ? raid.risk_held : raid.risk_breached) *
                        state.raid.strength / std::max(state.raid.defense, raid.least_defense);
    const auto fallen = ids_of(state.living, [&](const Person& person) {
        if (person.job != Job::Guard) return false;
        const double risk = turn.tuning.alive(person.trait).gate_risk;
        return state.random.chance(std::clamp(odds * risk, raid.risk.low, raid.risk.high)) && risk > 0;
    });
    for (const Id guard : fallen) kill(turn, guard, Death::Gate);
}

void loot(const Turn& turn) {
    State& state = turn.state;
    const RaidTuning& raid = turn.tuning.raid;
    const auto take = [&](int which, double& store, RoomKind storeroom) {
        const double share = raid.loot * core::factor_if(state.count_of(storeroom) > 0, raid.stored);
        const double taken = rounded_down(store * share);
        spend(store, taken);
        if (taken > 0) turn.tell({EventKind::Looted, kNone, which, taken});
    };
    take(0, state.stores.food, RoomKind::Granary);
    take(1, state.stores.glass, RoomKind::Cellar);
    take(2, state.stores.candles, RoomKind::Cellar);
}

// A-RAID-5
void sack(const Turn& turn) {
    State& state = turn.state;
    const auto others = ids_of(state.living, [](const Person& person) { return person.job != Job::Guard; });
    if (!others.empty()) kill(turn, any_of(state.random, others), Death::Breach);
    const int bodies = state.random.between(1, (state.raid.raiders + 1) / 2);
    for (int i = 0; i < std::min(bodies, kMostBodies - kMostLiving); ++i) leave_raider(turn);
    loot(turn);
}

// A-RAID-2
void storm_gate(const Turn& turn) {
    State& state = turn.state;
    Raid& raid = state.raid;
    raid.defense = defense_of(state, turn.tuning, crew_powers(state, turn.tuning));
    const bool held = at_least(raid.defense, raid.strength);
    raid.stage = held ? RaidStage::Held : RaidStage::Breached;
    ++state.annals.season.raids;
    if (held) ++state.annals.season.raids_held;
    turn.tell({held ? EventKind::RaidHeld : EventKind::RaidBreached, kNone, raid.raiders, raid.defense});

    fell_guards(turn);
    if (!held) {
        sack(turn);
    } else if (state.random.chance(turn.tuning.raid.body_if_held)) {
        leave_raider(turn);
    }
}

}  // namespace

double standing_defense(const Tuning& tuning, const Powers& powers) {
    return (powers[Job::Guard] * tuning.work.rate[Job::Guard]) +
           (powers[Job::Smith] * tuning.work.rate[Job::Smith]);
}

double defense_of(const Keep& keep, const Tuning& tuning, const Powers& powers) {
    const bool warded = keep.raid.stage == RaidStage::Sighted && keep.raid.warded;
    return standing_defense(tuning, powers) + keep.watch + (warded ? tuning.raid.ward : 0);
}

// A-RAID-1
void draw_raid(const Turn& turn) {
    State& state = turn.state;
    const RaidTuning& raid = turn.tuning.raid;
    const double base = raid_base(state.calendar, turn.tuning, state.calendar.day);
    state.fate.raid_strength = 0;
    state.fate.raid_sighted_at = 0;
    if (base <= 0) return;
    state.fate.raid_strength =
        to_one_decimal(std::max(raid.least, base + state.random.within({-raid.spread, raid.spread})));
    state.fate.raid_sighted_at = moment_of(state.calendar.day_ticks, raid.sighted_at);
}

void run_raid(const Turn& turn) {
    const State& state = turn.state;
    if (state.calendar.tick == state.fate.raid_sighted_at) sight_raid(turn);
    if (state.raid.stage == RaidStage::Sighted && state.calendar.tick >= state.raid.strikes_at)
        storm_gate(turn);
}

}  // namespace afterglass
