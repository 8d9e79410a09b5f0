#include "firelight/rules/traps.hpp"

#include <algorithm>

#include "firelight/rules/stores.hpp"

namespace firelight {
namespace {

struct Haul {
    int meat = 0;
    int blood = 0;
    int fur = 0;
};

// F-TRAP-2
Haul roll_catch(State& state, const Tuning& tuning, const Trap& trap) {
    const double lure = factor_if(trap.salted, tuning.trip.trap_salted);
    const double chance = tuning.trip.trap_catch * difficulty_of(state, tuning).traps * lure;
    const bool fur_season = state.night > (state.phase == Phase::Day ? 2 : 1);  // F-DAY-2
    Haul haul;
    haul.meat = state.random.chance(chance) ? 1 : 0;
    haul.blood = state.random.chance(chance) ? 1 : 0;
    haul.fur = fur_season && state.random.chance(tuning.later.dusk.fur * lure) ? 1 : 0;
    return haul;
}

// F-TRAP-3, F-TRAP-4
bool survives_check(State& state, const Tuning& tuning, Trap& trap, bool caught, Events& events) {
    if (trap.iron) return true;
    if (caught) --trap.uses;
    if (state.random.chance(tuning.trip.trap_wreck)) {
        events.add(EventKind::TrapWrecked);
        return false;
    }
    if (trap.uses <= 0) events.add(EventKind::TrapWoreOut);
    return trap.uses > 0;
}

}  // namespace

// F-TRAP-1
void set_trap(State& state, const Tuning& tuning) {
    state.traps.push_back({.uses = roll(state, tuning.trip.trap_uses)});
}

// F-TRAP-1, F-CHAL-1
bool has_trap_slot(const State& state) {
    return state.challenges[Challenge::OneTrap] ? state.traps.empty() : !state.traps.full();
}

bool has_unsalted_trap(const State& state) { return !std::ranges::all_of(state.traps, &Trap::salted); }

void salt_trap(State& state) { std::ranges::find(state.traps, false, &Trap::salted)->salted = true; }

void check_traps(State& state, const Tuning& tuning, Events& events) {
    if (state.traps.empty()) return;
    Haul total;
    Events losses;
    FixedList<Trap, kMostTraps> kept;
    for (Trap trap : state.traps) {
        const Haul haul = roll_catch(state, tuning, trap);
        total.meat += haul.meat;
        total.blood += haul.blood;
        total.fur += haul.fur;
        if (survives_check(state, tuning, trap, haul.meat + haul.blood > 0, losses)) kept.push_back(trap);
    }
    state.traps = kept;
    gain_raw(state, tuning, total.meat);
    state.stores.blood += total.blood;
    state.stores.fur += total.fur;

    if (total.meat > 0) events.add(EventKind::CaughtMeat, total.meat);
    if (total.blood > 0) events.add(EventKind::CaughtBlood, total.blood);
    if (total.fur > 0) events.add(EventKind::CaughtFur, total.fur);
    if (total.meat + total.blood + total.fur == 0) events.add(EventKind::TrapsEmpty);
    for (const Event& loss : losses) events.push_back(loss);
}

}  // namespace firelight
