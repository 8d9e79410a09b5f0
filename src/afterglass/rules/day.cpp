#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/rules.hpp"
#include "afterglass/rules/the_dead.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass {

// A-CLK-6
void begin_day(const Turn& turn) {
    State& state = turn.state;
    state.calendar.phase = Phase::Day;
    state.calendar.day_ticks = day_length(state.calendar, turn.tuning);
    state.night = {};
    state.raid = {};
    state.mourned = 0;
    state.annals.today = {.day = state.calendar.day};
    // A-MIR-3
    state.unlucky = state.bad_luck > 0;
    if (state.unlucky) --state.bad_luck;

    turn.tell({EventKind::DayBegan});
    welcome_newcomer(turn);
    announce_inspection(turn);
    draw_raid(turn);
    draw_sickness_and_age(turn);
    draw_fire(turn);
}

// A-CLK-4
void step_day(const Turn& turn) {
    Calendar& calendar = turn.state.calendar;
    ++calendar.tick;

    const Powers powers = crew_powers(turn.state, turn.tuning);
    note_help(turn);
    produce(turn, powers);
    heal(turn, powers);
    eat(turn);
    burn_rooms(turn);
    run_timers(turn);

    run_raid(turn);
    sicken_and_age(turn);
    start_fire(turn);
    inspect(turn);
    run_eclipse(turn);

    if (!end_if_lost(turn) && calendar.tick >= calendar.day_ticks) begin_dusk(turn);
}

void write_up_day(State& state) {
    DayFigures& today = state.annals.today;
    today.living = state.living.size();
    today.shades = count_if(state.shades, [](const Shade& shade) { return shade.housed(); });
    today.dread = state.dread;
    today.slain = state.night.slain;
    today.cracks = state.night.cracks;
    today.raid = state.raid;
    today.stores = state.stores;
    state.annals.days.push_back(today);
}

bool end_if_lost(const Turn& turn) {
    State& state = turn.state;
    if (state.cracks >= turn.tuning.cracks_max) {
        state.loss = Loss::VeilBroke;
    } else if (state.living.empty()) {
        state.loss = Loss::NobodyLeft;
    } else {
        return false;
    }
    // All else stays as it was, to be looked at.
    state.calendar.phase = Phase::Over;
    state.eclipsed = false;
    write_up_day(state);
    turn.tell({EventKind::KeepFell, kNone, code_of(state.loss)});
    return true;
}

void step(State& state, const Tuning& tuning, Events& events) {
    if (state.waits()) return;
    ++state.calendar.elapsed;
    if (state.phase() == Phase::Day) {
        step_day({state, tuning, events});
    } else {
        step_night({state, tuning, events});
    }
}

}  // namespace afterglass
