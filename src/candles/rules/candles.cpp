#include <algorithm>

#include "candles/rules/house/geometry.hpp"
#include "candles/rules/light.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

// C-CANDLE-4 and C-GAME-2.
void put_out(Tick& tick, int id) {
    State& state = tick.state;
    Candle& candle = state.candles[id];
    candle = {.lit = false, .progress = std::max(candle.progress, 1.0)};
    state.kid.blowing = kNone;

    const Vec2 place = tick.house.candles[id];
    tick.report_felt(EventKind::CandleOut, Feeling::CandleOut, place, id);
    tick.report(EventKind::Thump, place);
    raise_alert(tick, place);
    state.monster.rage_left = tick.tuning.monster.rage;

    if (count_lit(state.candles) > 0) return;
    state.status = Status::Won;
    tick.report(EventKind::Won, state.kid.position);
}

}  // namespace

double candlelight_at(const House& house, ShutDoors shut, const Candles& candles, const Tuning& tuning,
                      Vec2 point) {
    double light = 0;
    for (int id = 0; id < kCandleCount; ++id) {
        const Vec2 flame = house.candles[id];
        if (!candles[id].lit || !within(flame, point, tuning.candle.glow)) continue;
        if (!clear_line(house, shut, Stops::Sight, flame, point)) continue;
        const double nearness = 1 - (distance(flame, point) / tuning.candle.glow);
        light += nearness * nearness;
    }
    return light;
}

// C-CANDLE-1 and 6.
int candle_in_reach(const State& state, const House& house, const Tuning& tuning) {
    if (state.kid.hidden()) return kNone;
    Nearest nearest(state.kid.position, tuning.candle.reach);
    for (int id = 0; id < kCandleCount; ++id) {
        const Vec2 flame = house.candles[id];
        if (!nearest.would_take(flame) || !state.candles[id].lit) continue;
        if (clear_line(house, state.doors.shut, Stops::Sight, state.kid.position, flame))
            nearest.offer(id, flame);
    }
    return nearest.id();
}

// C-CANDLE-2 and 3.
bool blow(Tick& tick, bool held) {
    Kid& kid = tick.state.kid;
    const int id = held ? candle_in_reach(tick.state, tick.house, tick.tuning) : kNone;
    if (id == kNone && held && !kid.blow_held) tick.report(EventKind::BlowAtNothing, kid.position);
    if (id != kNone && id != kid.blowing) tick.report(EventKind::BlowBegan, tick.house.candles[id], id);
    kid.blow_held = held;
    kid.blowing = id;
    if (id == kNone) return false;

    // The sum of a whole blow's ticks may round to a hair under 1.
    constexpr double kAsGoodAsOut = 1 - 1e-9;
    kid.facing = unit(tick.house.candles[id] - kid.position, kid.facing);
    double& progress = tick.state.candles[id].progress;
    progress += 1.0 / tick.tuning.candle.blow;
    if (progress >= kAsGoodAsOut) put_out(tick, id);
    return true;
}

}  // namespace candles
