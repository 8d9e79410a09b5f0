#include "firelight/rules/trips.hpp"

#include <algorithm>

#include "firelight/rules/callers.hpp"
#include "firelight/rules/cold.hpp"
#include "firelight/rules/door.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/goblins.hpp"
#include "firelight/rules/hunter.hpp"
#include "firelight/rules/traps.hpp"
#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

constexpr double kGrinFollowsFrom = 70;

int shed_logs_needed(const State& state, const Tuning& tuning) {
    return std::max(0, tuning.wood.shed_logs - state.shed_built);
}

// F-TRIP-1
double trip_time(const State& state, const Tuning& tuning, const Trip& trip) {
    double base = tuning.trip.wood;
    if (trip.errand == Errand::Shed) base = tuning.trip.shed_per_log * trip.logs_planned;
    if (trip.errand == Errand::Drag) base = tuning.trip.drag;
    const Weariness& weariness = weariness_of(state, tuning);
    return (base * factor_if(starving(state, tuning), tuning.trip.starving) *
            factor_if(state.body.sickness > 0, tuning.trip.sick) *
            factor_if(state.gear[Gear::Snowshoes], tuning.trip.snowshoes) *
            factor_if(numb(state, tuning), tuning.later.cold.trip) *
            factor_if(wintry(state), tuning.later.blizzard.trip) * weariness.trip) +
           weariness.trip_added;
}

// F-TRIP-6, F-TRIP-7: the steps until it befalls this trip, or 0 if it does not.
Ticks roll_mishap(State& state, double chance, double by) {
    return state.random.chance(chance) ? draw_wait(state, {.low = 1, .high = by}) : 0;
}

// F-TRIP-2
int roll_logs(State& state, const Tuning& tuning) {
    int logs = state.gear[Gear::Axe] ? tuning.trip.logs_with_axe : tuning.trip.logs;
    const double lot = state.random.unit();
    if (lot < tuning.trip.odd_load) --logs;
    if (lot >= 1 - tuning.trip.odd_load) ++logs;
    return std::max(1, core::round_half_up(logs * difficulty_of(state, tuning).wood));
}

// F-SHED-1: answers whether the work can go on.
bool work_on_shed(State& state) {
    Trip& trip = state.trip;
    const std::int64_t due = std::int64_t{trip.logs_planned} * trip.timer.elapsed() / trip.timer.length;
    for (; trip.logs_moved < due && state.stores.pile > 0; ++trip.logs_moved) {
        state.shed_built += lose_logs(state, 1);
    }
    return state.stores.pile > 0;
}

void finish_errand(State& state, const Tuning& tuning, Events& events) {
    if (state.trip.errand == Errand::Wood) {
        const int logs = roll_logs(state, tuning);
        events.add(EventKind::BroughtWood, logs);
        freeze_logs(state, tuning, logs);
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

void come_home(State& state, const Tuning& tuning, bool running, Events& events) {
    state.trip = {};
    state.hunter.grace = 0;
    state.hunter.ambush = false;
    swing_door(state, tuning, events);  // F-TRIP-4
    if (reaches(state.hunter.grin, kGrinFollowsFrom) && !state.later.cold.curtains_shut) {
        events.add(EventKind::GrinFollowed);  // P-SCARE-2
    }
    // Running back is a command, and so falls between two steps.
    const Ticks knock_in = to_ticks(tuning.door.after_return);
    read_the_snow(state, running ? knock_in : from_this_step(knock_in), events);
    follow_home(state, tuning, running, events);
}

}  // namespace

void go_out(State& state, const Tuning& tuning, Errand errand, Events& events) {
    Trip trip{.errand = errand};
    if (errand == Errand::Shed)
        trip.logs_planned = std::min(state.stores.pile, shed_logs_needed(state, tuning));
    const double seconds = trip_time(state, tuning, trip);
    trip.timer = Timer::of(seconds);
    if (wintry(state) && errand != Errand::Drag) {
        const BlizzardTuning& blizzard = tuning.later.blizzard;
        trip.stumbles_in = roll_mishap(state, blizzard.stumble, blizzard.stumble_by * seconds);
        trip.lost_in = roll_mishap(state, blizzard.lost, blizzard.lost_by * seconds);
    }
    state.trip = trip;
    step_out(state);
    if (errand != Errand::Drag) ++state.recap.deeds[Deed::Trips];
    swing_door(state, tuning, events);
    events.add(EventKind::WentOut, static_cast<int>(errand));
}

bool can_run_back(const State& state) { return state.outside() && state.trip.errand != Errand::Drag; }

// F-TRIP-3
void run_back(State& state, const Tuning& tuning, Events& events) {
    events.add(EventKind::RanBack);
    come_home(state, tuning, true, events);
}

void walk_on(State& state, const Tuning& tuning, Events& events) {
    if (!state.outside()) return;
    if (core::count_down(state.trip.lost_in)) {
        die(state, events, Death::Lost);
        return;
    }
    if (core::count_down(state.trip.stumbles_in)) {
        const Ticks delay = to_ticks(tuning.later.blizzard.stumble_costs);
        state.trip.timer.left += delay;
        state.trip.timer.length += delay;
        events.add(EventKind::Stumbled);
    }
    const bool arrived = state.trip.timer.runs_out();
    // F-MOON-5: a cabinet finished in the swarm would stand open before anyone could plank it.
    const bool work_over =
        state.trip.errand == Errand::Shed && (state.sky() == Sky::Swarm || !work_on_shed(state));
    if (!arrived && !work_over) return;
    finish_errand(state, tuning, events);
    come_home(state, tuning, false, events);
}

}  // namespace firelight
