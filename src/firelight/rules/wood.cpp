#include "firelight/rules/wood.hpp"

#include <algorithm>

#include "firelight/rules/cold.hpp"
#include "firelight/rules/fire.hpp"

namespace firelight {
namespace {

constexpr int kFullShed = 100;

// F-SHED-2
int shed_room(const State& state, const Tuning& tuning) {
    if (!state.gear[Gear::Shed]) return 0;
    return std::max(0, difficulty_of(state, tuning).shed_cap - state.stores.shed_logs);
}

int excess(const State& state, const Tuning& tuning) {
    return std::max(0, state.stores.pile - tuning.wood.pile_limit);
}

// F-SHED-3
void restock(State& state, const Tuning& tuning, Events& events) {
    Stores& stores = state.stores;
    if (stores.shed_logs == 0 || stores.pile > tuning.wood.restock_at || state.gear[Gear::Plank]) return;
    const int logs = std::min(stores.shed_logs, tuning.wood.pile_limit - stores.pile);
    if (logs <= 0) return;
    stores.shed_logs -= logs;
    stores.pile += logs;
    freeze_logs(state, tuning, logs);
    events.add(EventKind::LogsFetched, logs);
}

// F-WOOD-3. A second topple does not buy a burning cabin more time.
void topple(State& state, const Tuning& tuning, Events& events) {
    const int lost = lose_logs(state, excess(state, tuning) + roll(state, tuning.wood.topple_loss));
    set_fire(state, tuning, kFireRoaring);
    if (!state.hearth.blaze.running()) state.hearth.blaze = Timer::of(tuning.wood.blaze);
    events.add(EventKind::PileToppled, lost);
}

}  // namespace

// F-WOOD-2
void gain_logs(State& state, const Tuning& tuning, int logs, Events& events) {
    state.stores.pile += logs;
    const int shelved = std::min(excess(state, tuning), shed_room(state, tuning));
    if (shelved > 0) {
        state.stores.pile -= shelved;
        state.stores.shed_logs += shelved;
        auto& frozen = state.later.cold.frozen_logs;
        frozen.resize(std::max(0, frozen.size() - shelved));  // F-ICE-1: the newest go first.
        earn(state, Achievement::FullShed,
             state.difficulty == Difficulty::Normal && state.stores.shed_logs >= kFullShed);
        events.add(EventKind::LogsShelved, shelved);
    }
    settle_pile(state, tuning, events);
}

int lose_logs(State& state, int logs) {
    const int lost = std::min(state.stores.pile, logs);
    state.stores.pile -= lost;
    forget_spent_logs(state);
    return lost;
}

int room_for_logs(const State& state, const Tuning& tuning) {
    return tuning.wood.pile_limit - state.stores.pile + shed_room(state, tuning);
}

void settle_pile(State& state, const Tuning& tuning, Events& events) {
    forget_spent_logs(state);
    restock(state, tuning, events);
    const bool too_high = state.stores.pile > tuning.wood.pile_limit;
    if (too_high == state.hearth.lean.running()) return;
    state.hearth.lean = too_high ? Timer::of(tuning.wood.lean) : Timer{};
    events.add(too_high ? EventKind::PileLeaned : EventKind::PileSettled);
}

// F-WOOD-4
void douse(State& state, const Tuning& tuning, Events& events) {
    note_close_call(state, Peril::Blaze, state.hearth.blaze.progress(), state.hearth.blaze.left);
    state.hearth.blaze = {};
    set_fire(state, tuning, kFireFlickering);
    earn(state, Achievement::Doused);
    events.add(EventKind::Doused);
}

void mind_pile(State& state, const Tuning& tuning, Events& events) {
    const bool was_blazing = state.hearth.blaze.running();
    settle_pile(state, tuning, events);
    if (state.hearth.lean.runs_out()) topple(state, tuning, events);
    if (was_blazing && state.hearth.blaze.runs_out()) die(state, events, Death::Burn);
}

}  // namespace firelight
