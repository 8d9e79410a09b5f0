#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

void remove_spent_candles(const Turn& turn) {
    State& state = turn.state;
    drop_if(state.candles, [&](const Candle& candle) {
        if (!at_most(candle.wax, 0)) return false;
        turn.tell({EventKind::CandleDied, candle.id, kNone, 0, candle.spot});
        for (Unlit& unlit : state.unlit) {
            if (unlit.aim != Aim::Candle || unlit.target != candle.id) continue;
            unlit.at_work = false;
            unlit.replan_in = 0;
        }
        return true;
    });
}

}  // namespace

void begin_night(const Turn& turn) {
    State& state = turn.state;
    state.calendar.phase = Phase::Night;
    for (Shade& shade : state.shades) {
        shade.shift = {};
        if (!shade.housed()) continue;
        write_page(state, shade.id, [&](Page& page) {
            ++page.nights;
            ++page.nights_in[state.kind_at(shade.post)];
        });
    }
    turn.tell({EventKind::NightBegan});
    raise_wraiths(turn);
}

// A-CLK-5
void step_tain(const Turn& turn) {
    State& state = turn.state;
    ++state.calendar.dark_tick;
    const Light light(state, turn.tuning);
    raise_arrivals(turn, light);
    // A-LIGHT-1
    for (Candle& candle : state.candles) spend(candle.wax, turn.tuning.light.burn * kTickSeconds);
    eat_candles(turn);
    step_shades(turn, light);
    step_unlit(turn, light);
    lose_the_forgotten(turn, Ending::Drained);
    remove_dead_unlit(turn);
    remove_spent_candles(turn);
}

void step_night(const Turn& turn) {
    Calendar& calendar = turn.state.calendar;
    ++calendar.tick;
    step_tain(turn);
    if (!end_if_lost(turn) && calendar.dark_tick >= calendar.dark_ticks) end_night(turn);
}

void clear_tain(State& state) {
    state.calendar.dark_tick = 0;
    state.unlit.clear();
    state.candles.clear();
    state.fate.arrivals.clear();
    state.forecast = {};
    state.wards = {};
    state.hush = false;
    for (Shade& shade : state.shades) stand(shade, shade.post);
}

// A-WARD-1, A-TRAIT-2
double ward_cost(const State& state, const Tuning& tuning) {
    const int bitter = count_if(state.shades, [&](const Shade& shade) {
        return shade.housed() && tuning.haunting(shade.trait) == DeadTrait::Bitter;
    });
    return tuning.light.ward_cost * core::factor_if(bitter > 0, tuning.quirks.bitter_wards);
}

}  // namespace afterglass
