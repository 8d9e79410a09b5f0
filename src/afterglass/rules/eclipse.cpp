#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

// A-ECL-1
bool eclipse_is_due(const Calendar& calendar, const Tuning& tuning) {
    return tuning.eclipse && tuning.season_of(calendar.season) == Season::Summer &&
           calendar.day == tuning.darkening.day &&
           calendar.tick == moment_of(calendar.day_ticks, tuning.darkening.at);
}

void begin_eclipse(const Turn& turn) {
    State& state = turn.state;
    state.eclipsed = true;
    state.calendar.dark_ticks = some_ticks(turn.tuning.darkening.secs);
    for (Shade& shade : state.shades) shade.shift = {};
    draw_eclipse(turn);
    turn.tell({EventKind::EclipseBegan});
}

}  // namespace

void run_eclipse(const Turn& turn) {
    State& state = turn.state;
    if (!state.eclipsed) {
        if (eclipse_is_due(state.calendar, turn.tuning)) begin_eclipse(turn);
        return;
    }
    step_tain(turn);
    // A-ECL-3
    for (Shade& shade : state.shades) {
        if (is_twinned(state, turn.tuning, shade)) ++shade.shift.twinned;
    }
    if (state.calendar.dark_tick >= state.calendar.dark_ticks) end_eclipse(turn);
}

// A-ECL-3, A-ECL-5
void end_eclipse(const Turn& turn) {
    State& state = turn.state;
    const Tuning& tuning = turn.tuning;
    for (const Shade& shade : state.shades) {
        Person* partner = with_id(state.living, shade.partner);
        if (partner != nullptr &&
            at_least(shade.shift.twinned, state.calendar.dark_ticks * tuning.twins.shift)) {
            give_peace(turn, *partner);
        }
    }
    const double returned = count_if(state.candles, [&](const Candle& candle) {
        return at_least(candle.wax, tuning.light.wax * tuning.darkening.returned_above);
    });
    state.stores.candles += returned;
    state.eclipsed = false;
    clear_tain(state);
    turn.tell({EventKind::EclipseEnded, kNone, kNone, returned});
}

}  // namespace afterglass
