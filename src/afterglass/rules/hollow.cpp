#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

// A-HOLLOW-2
void assail_ward(const Turn& turn, Unlit& hollow) {
    set_to_work(turn, hollow, EventKind::WardAssailed);
    if (++hollow.worked < to_ticks(turn.tuning.ward_hold)) return;
    turn.state.wards.stairs[hollow.target] = false;
    turn.tell({EventKind::WardBroken, hollow.id, hollow.target, 0, hollow.walker.at});
    adopt(hollow, waiting_at(hollow.walker.at));
    replan_all(turn.state);
}

// A-HOLLOW-3
void take_someone(const Turn& turn) {
    State& state = turn.state;
    if (state.cracks >= turn.tuning.cracks_max || state.living.empty()) return;
    kill(turn, any_of(state.random, state.living).id, Death::Hollow);
}

}  // namespace

// A-HOLLOW-1, A-HOLLOW-2
Plan plan_hollow(const Keep& keep, const Tuning& tuning, Spot from) {
    const double stair_cost = tuning.creep.stair_cost;
    if (const auto open = Routes(keep, from, {stair_cost, &keep.wards}).nearest(kVeilMirrors)) {
        return {Aim::Veil, open->goal, *open};
    }
    auto route = Routes(keep, from, {stair_cost}).nearest(kVeilMirrors);
    for (int i = 0; route && i < route->stairs.size(); ++i) {
        const int stair = route->stairs[i];
        if (!keep.wards.stairs[stair]) continue;
        route->cut(i, kStairX[stair]);
        return {Aim::Ward, stair, *route};
    }
    return waiting_at(from);
}

void eat_candles(const Turn& turn) {
    for (const Unlit& hollow : turn.state.unlit) {
        if (hollow.kind != UnlitKind::Hollow || hollow.walker.on_stair()) continue;
        const double reach = turn.tuning.unlit[hollow.kind].wax_reach;
        for (Candle& candle : turn.state.candles) {
            if (within(candle.spot, hollow.walker.at, reach)) take_wax(turn.tuning, hollow, candle);
        }
    }
}

void step_hollow(const Turn& turn, Unlit& hollow) {
    if (plans_now(turn.tuning, hollow)) adopt(hollow, plan_hollow(turn.state, turn.tuning, hollow.walker.at));
    if (walk(turn.tuning, hollow) == Stride::Arrived && hollow.aim == Aim::Ward) assail_ward(turn, hollow);
    drain_all_near(turn, hollow);
    if (!cross_veil(turn, hollow)) return;
    see_hollow_off(turn, hollow, HollowOutcome::Crossed);
    take_someone(turn);
}

// A-HOLLOW-4
void see_hollow_off(const Turn& turn, const Unlit& hollow, HollowOutcome outcome) {
    turn.state.annals.season.hollow = outcome;
    if (outcome == HollowOutcome::DrivenBack) turn.state.stores.remembrance += turn.tuning.hollow.remembrance;
    turn.tell({EventKind::HollowLeft, hollow.id, code_of(outcome), 0, hollow.walker.at});
}

}  // namespace afterglass
