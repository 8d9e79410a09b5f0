#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/the_dead.hpp"

// What all the Unlit share.
namespace afterglass {
namespace {

// A-CREEP-1, step 1. Light never fills a level, so one edge at least lies inside the keep.
Plan plan_flight(const Tuning& tuning, Spot at, const Stretch& lit) {
    const double left = lit.from - tuning.creep.flees;
    const double right = lit.to + tuning.creep.flees;
    const bool left_is_nearer = at_most(at.x - lit.from, lit.to - at.x);
    const bool goes_left = at_least(left, kLeftWall) && (left_is_nearer || !at_most(right, kRightWall));
    return {.aim = Aim::Flee, .route = {.from = at, .to = {at.level, goes_left ? left : right}}};
}

void slay(const Turn& turn, Unlit& unlit) {
    State& state = turn.state;
    const Spot at = unlit.walker.at;
    let_go(turn, unlit);
    ++state.night.slain;
    const double tallow = unlit.hit_by != kNone ? turn.tuning.unlit[unlit.kind].tallow : 0;
    state.stores.candles += tallow;
    turn.tell({EventKind::UnlitSlain, unlit.id, code_of(unlit.kind), tallow, at});
    if (unlit.hit_by != kNone) {
        if (Shade* slayer = with_id(state.shades, unlit.hit_by)) ++slayer->shift.kills;
        write_page(state, unlit.hit_by, [](Page& page) { ++page.kills; });
        turn.tell({EventKind::ShadeSlew, unlit.hit_by, unlit.id, 0, at});
    }
    if (unlit.kind == UnlitKind::Wraith) depart(turn, unlit.soul, Ending::Banished);
    if (unlit.kind == UnlitKind::Hollow) see_hollow_off(turn, unlit, HollowOutcome::DrivenBack);
}

}  // namespace

void replan_all(State& state) {
    for (Unlit& unlit : state.unlit) unlit.replan_in = 0;
}

bool plans_now(const Tuning& tuning, Unlit& unlit) {
    if (unlit.replan_in > 0) return false;
    unlit.replan_in = some_ticks(tuning.unlit[unlit.kind].replan_secs);
    return true;
}

void adopt(Unlit& unlit, const Plan& plan) {
    if (plan.aim != unlit.aim || plan.target != unlit.target) {
        unlit.at_work = false;
        // A Weeper's time adds up wherever it is spent.
        if (unlit.kind != UnlitKind::Weeper) unlit.worked = 0;
    }
    unlit.aim = plan.aim;
    unlit.target = plan.target;
    follow(unlit.walker, plan.route);
}

Stride walk(const Tuning& tuning, Unlit& unlit) {
    const UnlitTuning& kind = tuning.unlit[unlit.kind];
    const Stride result = stride(unlit.walker, kind.speed, kind.stair_secs);
    if (result == Stride::Landed) unlit.replan_in = 0;
    return result;
}

bool shun_light(const Turn& turn, const Light& light, Unlit& unlit) {
    const Stretch* lit = light.stretch_at(unlit.walker.at);
    if (lit == nullptr) return false;
    spend(unlit.health, turn.tuning.unlit[unlit.kind].burn * kTickSeconds);
    if (!unlit.active()) return true;
    let_go(turn, unlit);
    if (unlit.aim != Aim::Flee || unlit.replan_in == 0) {
        adopt(unlit, plan_flight(turn.tuning, unlit.walker.at, *lit));
        unlit.replan_in = some_ticks(turn.tuning.creep.flee_secs);
    }
    walk(turn.tuning, unlit);
    return true;
}

// A-CREEP-3
void let_go(const Turn& turn, Unlit& unlit) {
    if (unlit.aim != Aim::Grip && unlit.aim != Aim::Chase) return;
    Shade* shade = with_id(turn.state.shades, unlit.target);
    if (unlit.aim == Aim::Grip && shade != nullptr) {
        shade->held = false;
        shade->activity = Activity::Idle;
        turn.tell({EventKind::GripBroke, unlit.id, shade->id, 0, shade->walker.at});
    }
    adopt(unlit, waiting_at(unlit.walker.at));
    unlit.replan_in = 0;
}

void drain(const Tuning& tuning, const Unlit& unlit, Shade& shade) {
    const double taken = tuning.unlit[unlit.kind].drain * tuning.dead(shade.trait).drain * kTickSeconds;
    shade.shift.drained += std::min(taken, shade.memory);
    spend(shade.memory, taken);
}

void drain_all_near(const Turn& turn, const Unlit& unlit) {
    if (turn.state.hush || unlit.walker.on_stair()) return;
    const double reach = turn.tuning.unlit[unlit.kind].drain_reach;
    for (Shade& shade : turn.state.shades) {
        if (shade.housed() && !shade.walker.on_stair() && within(shade.walker.at, unlit.walker.at, reach)) {
            drain(turn.tuning, unlit, shade);
        }
    }
}

void take_wax(const Tuning& tuning, const Unlit& unlit, Candle& candle) {
    spend(candle.wax, tuning.unlit[unlit.kind].wax * kTickSeconds);
}

void set_to_work(const Turn& turn, Unlit& unlit, EventKind kind) {
    if (!unlit.at_work) turn.tell({kind, unlit.id, unlit.target, 0, unlit.walker.at});
    unlit.at_work = true;
}

bool cross_veil(const Turn& turn, Unlit& unlit) {
    State& state = turn.state;
    const Spot at = unlit.walker.at;
    if (at.level != 0 || unlit.walker.on_stair()) return false;
    for (int side = 0; side < 2; ++side) {
        if (at_least(apart(at.x, kVeilMirrors[side].x), turn.tuning.creep.veil_reach)) continue;
        let_go(turn, unlit);
        unlit.left = true;
        ++state.cracks;
        ++state.night.cracks;
        turn.tell(
            {EventKind::Cracked, unlit.id, side, static_cast<double>(state.cracks), kVeilMirrors[side]});
        return true;
    }
    return false;
}

void step_unlit(const Turn& turn, const Light& light) {
    for (Unlit& unlit : turn.state.unlit) {
        // A-YEAR-4: the keep is lost at that very moment.
        if (turn.state.cracks >= turn.tuning.cracks_max) return;
        if (!unlit.active()) continue;
        if (unlit.replan_in > 0) --unlit.replan_in;
        // A-PATH-4
        if (unlit.walker.on_stair()) {
            walk(turn.tuning, unlit);
            continue;
        }
        switch (unlit.kind) {
            case UnlitKind::Weeper: step_weeper(turn, light, unlit); break;
            case UnlitKind::Maw: step_maw(turn, light, unlit); break;
            case UnlitKind::Hollow: step_hollow(turn, unlit); break;
            default: step_creeper(turn, light, unlit);
        }
    }
}

void remove_dead_unlit(const Turn& turn) {
    for (Unlit& unlit : turn.state.unlit) {
        if (!unlit.active() && !unlit.left) slay(turn, unlit);
    }
    drop_if(turn.state.unlit, [](const Unlit& unlit) { return !unlit.active(); });
}

}  // namespace afterglass
