#include "firelight/rules/trips.hpp"

#include <algorithm>

#include "firelight/rules/door.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/hunter.hpp"
#include "firelight/rules/traps.hpp"
#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

int shed_logs_needed(const State& state, const Tuning& tuning) {
    return std::max(0, tuning.wood.shed_logs - state.shed_built);
}

// F-TRIP-1
double trip_time(const State& state, const Tuning& tuning, const Trip& trip) {
    double base = tuning.trip.wood;
    if (trip.errand == Errand::Shed) base = tuning.trip.shed_per_log * trip.logs_planned;
    if (trip.errand == Errand::Drag) base = tuning.trip.drag;
    return base * factor_if(starving(state, tuning), tuning.trip.starving) *
           factor_if(state.body.sickness > 0, tuning.trip.sick) *
           factor_if(state.gear[Gear::Snowshoes], tuning.trip.snowshoes);
}

// F-TRIP-2
int roll_logs(State& state, const Tuning& tuning) {
    int logs = state.gear[Gear::Axe] ? tuning.trip.logs_with_axe : tuning.trip.logs;
    const double roll = state.random.unit();
    if (roll < tuning.trip.odd_load) --logs;
    if (roll >= 1 - tuning.trip.odd_load) ++logs;
    return std::max(1, core::round_half_up(logs * difficulty_of(state, tuning).wood));
}

// F-SHED-1: answers whether the work can go on.
bool work_on_shed(State& state) {
    Trip& trip = state.trip;
    const std::int64_t due = std::int64_t{trip.logs_planned} * trip.timer.elapsed() / trip.timer.length;
    for (; trip.logs_moved < due && state.stores.pile > 0; ++trip.logs_moved) {
        --state.stores.pile;
        ++state.shed_built;
    }
    return state.stores.pile > 0;
}

void finish_errand(State& state, const Tuning& tuning, Events& events) {
    if (state.trip.errand == Errand::Wood) {
        const int logs = roll_logs(state, tuning);
        events.add(EventKind::BroughtWood, logs);
        gain_logs(state, tuning, logs, events);
        check_traps(state, tuning, events);
        refill_lantern(state, tuning, events);
    } else if (state.trip.errand == Errand::Drag) {
        state.hunter.carcass = true;  // F-STR-7
        events.add(EventKind::BodyDragged);
    } else if (const int needed = shed_logs_needed(state, tuning); needed > 0) {
        events.add(EventKind::WorkedOnShed, needed);
    } else {
        state.gear[Gear::Shed] = true;
        events.add(EventKind::ShedFinished);
        gain_logs(state, tuning, 0, events);  // F-WOOD-2: a leaning pile is saved by it.
    }
}

void come_home(State& state, Ticks knock_in, Events& events) {
    state.trip = {};
    state.hunter.grace = 0;
    state.hunter.ambush = false;
    events.add(EventKind::DoorOpened);  // F-TRIP-4
    read_the_snow(state, knock_in, events);
}

}  // namespace

void go_out(State& state, const Tuning& tuning, Errand errand, Events& events) {
    Trip trip{.errand = errand};
    if (errand == Errand::Shed)
        trip.logs_planned = std::min(state.stores.pile, shed_logs_needed(state, tuning));
    trip.timer = Timer::of(trip_time(state, tuning, trip));
    state.trip = trip;
    step_out(state);
    if (errand != Errand::Drag) ++state.recap.deeds[Deed::Trips];
    events.add(EventKind::DoorOpened);
    events.add(EventKind::WentOut, static_cast<int>(errand));
}

bool can_run_back(const State& state) { return state.outside() && state.trip.errand != Errand::Drag; }

// F-TRIP-3
void run_back(State& state, const Tuning& tuning, Events& events) {
    events.add(EventKind::RanBack);
    come_home(state, to_ticks(tuning.door.after_return), events);
}

void walk_on(State& state, const Tuning& tuning, Events& events) {
    if (!state.outside()) return;
    const bool arrived = state.trip.timer.runs_out();
    const bool out_of_logs = state.trip.errand == Errand::Shed && !work_on_shed(state);
    if (!arrived && !out_of_logs) return;
    finish_errand(state, tuning, events);
    come_home(state, from_this_step(to_ticks(tuning.door.after_return)), events);
}

}  // namespace firelight
