#include "firelight/rules/traps.hpp"

#include <algorithm>

#include "firelight/rules/stores.hpp"

namespace firelight {
namespace {

struct Haul {
    int meat = 0;
    int blood = 0;
};

// F-TRAP-2
Haul roll_catch(State& state, const Tuning& tuning, const Trap& trap) {
    const double chance = tuning.trip.trap_catch * difficulty_of(state, tuning).traps *
                          factor_if(trap.salted, tuning.trip.trap_salted);
    Haul haul;
    haul.meat = state.random.chance(chance) ? 1 : 0;
    haul.blood = state.random.chance(chance) ? 1 : 0;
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
    state.traps.push_back(
        {.uses = state.random.between(tuning.trip.trap_uses.low, tuning.trip.trap_uses.high)});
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
        if (survives_check(state, tuning, trap, haul.meat + haul.blood > 0, losses)) kept.push_back(trap);
    }
    state.traps = kept;
    gain_raw(state, tuning, total.meat);
    state.stores.blood += total.blood;

    if (total.meat > 0) events.add(EventKind::CaughtMeat, total.meat);
    if (total.blood > 0) events.add(EventKind::CaughtBlood, total.blood);
    if (total.meat + total.blood == 0) events.add(EventKind::TrapsEmpty);
    for (const Event& loss : losses) events.push_back(loss);
}

}  // namespace firelight
