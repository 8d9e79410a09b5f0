#include "afterglass/rules/by_night.hpp"

// Creepers, and Wraiths, which hunt as they do.
namespace afterglass {
namespace {

Terms in_the_dark(const Keep& keep, const Tuning& tuning, const Light& light) {
    return {.stair_cost = tuning.creep.stair_cost, .wards = &keep.wards, .light = &light};
}

bool can_be_prey(const State& state, const Tuning& tuning, const Light& light, const Shade& shade) {
    return !state.hush && shade.free() && tuning.haunting(shade.trait) != DeadTrait::Lurker &&
           !light.lit(shade.walker.at);
}

// A-CREEP-1, step 2.
std::optional<Plan> plan_chase(const State& state, const Tuning& tuning, const Light& light,
                               const Unlit& creeper) {
    const Spot at = creeper.walker.at;
    const Shade* prey = nullptr;
    for (const Shade& shade : state.shades) {
        const Spot there = shade.walker.at;
        if (!within(at, there, tuning.unlit[creeper.kind].senses)) continue;
        if (!can_be_prey(state, tuning, light, shade) || light.crossed(at, there.x) > 0) continue;
        if (prey == nullptr || apart(at.x, there.x) < apart(at.x, prey->walker.at.x)) prey = &shade;
    }
    if (prey == nullptr) return std::nullopt;
    return Plan{Aim::Chase, prey->id, {.from = at, .to = prey->walker.at}};
}

// A-CREEP-1, step 3.
std::optional<Plan> plan_hunt(const State& state, const Tuning& tuning, const Light& light, Spot from) {
    if (state.candles.empty()) return std::nullopt;
    // Two for each candle. One that lies outside the keep is put on no level, where no route leads.
    core::FixedList<Spot, 2 * kMostCandles> edges;
    for (int candle = 0; candle < state.candles.size(); ++candle) {
        const Stretch& span = light.span(candle);
        for (const double x : {span.from - tuning.creep.stands_off, span.to + tuning.creep.stands_off}) {
            edges.push_back({at_least(x, kLeftWall) && at_most(x, kRightWall) ? span.level : kNone, x});
        }
    }
    const auto route = Routes(state, from, in_the_dark(state, tuning, light)).nearest(edges);
    if (!route) return std::nullopt;
    return Plan{Aim::Candle, state.candles[route->goal / 2].id, *route};
}

/// Of the candles that light a spot, the nearest.
Id candle_lighting(const State& state, const Light& light, Spot spot) {
    const Candle* nearest = nullptr;
    for (int i = 0; i < state.candles.size(); ++i) {
        const Candle& candle = state.candles[i];
        if (!light.span(i).holds(spot)) continue;
        if (nearest == nullptr || apart(candle.spot.x, spot.x) < apart(nearest->spot.x, spot.x))
            nearest = &candle;
    }
    return nearest != nullptr ? nearest->id : kNone;
}

/// Where a walk from `start` to `x` first touches light.
std::optional<double> first_light(const Light& light, Spot start, double x) {
    const auto [left, right] = std::minmax(start.x, x);
    std::optional<double> first;
    for (const Stretch& stretch : light.on(start.level)) {
        if (!at_most(stretch.from, right) || !at_least(stretch.to, left)) continue;
        const double edge = std::clamp(start.x, stretch.from, stretch.to);
        if (!first || apart(start.x, edge) < apart(start.x, *first)) first = edge;
    }
    return first;
}

/// The route as far as its first light: to just short of it, or to the dark end of a stair that it lights.
std::optional<Plan> up_to_light(const State& state, const Tuning& tuning, const Light& light,
                                const Route& route) {
    std::optional<Plan> plan;
    int leg = 0;
    route.each_leg([&](Spot start, double x) {
        const auto edge = first_light(light, start, x);
        if (!edge) {
            ++leg;
            return true;
        }
        plan = Plan{Aim::Candle, candle_lighting(state, light, {start.level, *edge}), route};
        const double walked = std::max(0.0, apart(start.x, *edge) - tuning.creep.stands_off);
        const bool from_a_stair = leg > 0 && light.lit(start);
        plan->route.cut(from_a_stair ? leg - 1 : leg, x > start.x ? start.x + walked : start.x - walked);
        return false;
    });
    return plan;
}

// A-PATH-3
std::optional<Route> way_to_veil(const Keep& keep, const Tuning& tuning, const Light& light, Spot from) {
    const Terms terms{.stair_cost = tuning.creep.stair_cost,
                      .wards = &keep.wards,
                      .light = tuning.go_around ? &light : nullptr,
                      .crosses_light = true};
    return Routes(keep, from, terms).nearest(kVeilMirrors);
}

// A-CREEP-1, steps 4 to 6. The way that crosses the fewest lights is the dark route, if there is one.
Plan plan_climb(const State& state, const Tuning& tuning, const Light& light, Spot from) {
    std::optional<Route> route;
    if (!tuning.go_around)
        route = Routes(state, from, in_the_dark(state, tuning, light)).nearest(kVeilMirrors);
    if (!route) route = way_to_veil(state, tuning, light, from);
    if (!route) return waiting_at(from);
    return up_to_light(state, tuning, light, *route).value_or(Plan{Aim::Veil, route->goal, *route});
}

Plan plan_creeper(const State& state, const Tuning& tuning, const Light& light, const Unlit& creeper) {
    const Spot at = creeper.walker.at;
    if (const auto chase = plan_chase(state, tuning, light, creeper)) return *chase;
    if (creeper.hunter) {
        if (const auto hunt = plan_hunt(state, tuning, light, at)) return *hunt;
    }
    return creeper.kind == UnlitKind::Wraith ? waiting_at(at) : plan_climb(state, tuning, light, at);
}

/// Whether a stair leads from `at` straight into the span.
bool across_a_stair(Spot at, const Stretch& span) {
    if (span.level != at.level + 1 && span.level != at.level - 1) return false;
    const int left = 2 * std::min(at.level, span.level);
    return (at.x == kStairX[left] || at.x == kStairX[left + 1]) && span.holds({span.level, at.x});
}

// A-CREEP-2
void gnaw(const Turn& turn, const Light& light, Unlit& creeper, bool stopped) {
    auto& candles = turn.state.candles;
    Candle* candle = stopped ? with_id(candles, creeper.target) : nullptr;
    if (candle != nullptr) {
        const Stretch& span = light.span(static_cast<int>(candle - candles.begin()));
        const Spot at = creeper.walker.at;
        if (span.holds(at, turn.tuning.unlit[creeper.kind].wax_reach) || across_a_stair(at, span)) {
            set_to_work(turn, creeper, EventKind::GnawBegan);
            return take_wax(turn.tuning, creeper, *candle);
        }
    }
    creeper.at_work = false;
}

// A-CREEP-3
void try_to_grip(const Turn& turn, const Light& light, Unlit& creeper) {
    Shade* prey = with_id(turn.state.shades, creeper.target);
    const Spot at = creeper.walker.at;
    if (prey == nullptr || prey->walker.at.level != at.level ||
        !can_be_prey(turn.state, turn.tuning, light, *prey))
        return;
    if (at_least(apart(at.x, prey->walker.at.x), turn.tuning.unlit[creeper.kind].drain_reach)) return;
    adopt(creeper, {Aim::Grip, prey->id, waiting_at(at).route});
    prey->held = true;
    prey->activity = Activity::Held;
    ++turn.state.night.grips;
    turn.tell({EventKind::Gripped, creeper.id, prey->id, 0, prey->walker.at});
}

void prowl(const Turn& turn, const Light& light, Unlit& creeper) {
    if (plans_now(turn.tuning, creeper)) {
        const Plan plan = plan_creeper(turn.state, turn.tuning, light, creeper);
        if (plan.aim == Aim::Chase && (creeper.aim != Aim::Chase || creeper.target != plan.target)) {
            turn.tell({EventKind::Sensed, creeper.id, plan.target, 0, creeper.walker.at});
        }
        adopt(creeper, plan);
    }
    const bool stopped = walk(turn.tuning, creeper) == Stride::Arrived;
    if (creeper.aim == Aim::Candle) gnaw(turn, light, creeper, stopped);
    if (creeper.aim == Aim::Chase) try_to_grip(turn, light, creeper);
}

}  // namespace

std::optional<Plan> plan_to_barring_light(const State& state, const Tuning& tuning, const Light& light,
                                          Spot from) {
    const auto route = way_to_veil(state, tuning, light, from);
    return route ? up_to_light(state, tuning, light, *route) : std::nullopt;
}

void step_creeper(const Turn& turn, const Light& light, Unlit& creeper) {
    if (shun_light(turn, light, creeper)) {
        if (!creeper.active()) return;
    } else if (creeper.aim != Aim::Grip) {
        prowl(turn, light, creeper);
    } else if (Shade* held = with_id(turn.state.shades, creeper.target)) {
        drain(turn.tuning, creeper, *held);
    }
    // A-VEIL-1, A-WRAITH-1
    if (creeper.kind == UnlitKind::Creeper) cross_veil(turn, creeper);
}

}  // namespace afterglass
