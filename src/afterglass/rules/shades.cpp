#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/the_dead.hpp"
#include "core/unrolled.hpp"

namespace afterglass {
namespace {

void head_for_post(const Turn& turn, Shade& shade) {
    Routes routes(turn.state, shade.walker.at, {.stair_cost = turn.tuning.shade.stair_cost});
    if (const auto route = routes.to(shade.post)) follow(shade.walker, *route);
}

Stride stride_of(const Tuning& tuning, Shade& shade) {
    return stride(shade.walker, tuning.shade.speed * tuning.kinds[shade.kind].speed, tuning.shade.stair_secs);
}

// A-SHADE-2
void obey_order(const Turn& turn, Shade& shade) {
    const Stride result = stride_of(turn.tuning, shade);
    if (result == Stride::Landed) head_for_post(turn, shade);
    if (result == Stride::Arrived) shade.ordered = false;
    shade.activity = Activity::Walking;
}

/// The nearest to `at` that stands in `ground`, or null. Of two as near, the one that came first.
Unlit* nearest_unlit(State& state, Spot at, Stretch ground) {
    Unlit* nearest = nullptr;
    for (Unlit& unlit : state.unlit) {
        if (!ground.holds(unlit.walker.at) || unlit.walker.on_stair() || !unlit.active()) continue;
        if (nearest == nullptr || apart(unlit.walker.at.x, at.x) < apart(nearest->walker.at.x, at.x))
            nearest = &unlit;
    }
    return nearest;
}

// A-SHADE-3
void defend(const Turn& turn, Shade& shade, const Stretch& lit) {
    const ShadeTuning& tuning = turn.tuning.shade;
    Walker& walker = shade.walker;
    const Stretch watched{lit.level, lit.from - tuning.notices, lit.to + tuning.notices};
    const Unlit* foe = turn.state.hush ? nullptr : nearest_unlit(turn.state, walker.at, watched);
    if (foe != nullptr) {
        const double edge = std::min(tuning.edge, lit.width() / 2);
        walker.to = std::max(lit.from + edge, std::min(foe->walker.at.x, lit.to - edge));
    } else {
        walker.to = lit.holds(shade.post) ? shade.post.x : walker.at.x;
    }
    if (walker.to == walker.at.x) return;
    stride_of(turn.tuning, shade);
    shade.activity = Activity::Walking;
}

// A-SHADE-4
bool strike(const Turn& turn, Shade& shade) {
    State& state = turn.state;
    const Tuning& tuning = turn.tuning;
    const DeadTraitTuning& trait = tuning.dead(shade.trait);
    const Spot at = shade.walker.at;
    const double reach = tuning.shade.reach + trait.reach;
    Unlit* foe = nearest_unlit(state, at, {at.level, at.x - reach, at.x + reach});
    if (foe == nullptr) return false;

    double fight = tuning.kinds[shade.kind].fight * tuning.strength(shade.memory) * trait.fight;
    // A-DAWN-3: steel is for the night, and not for an eclipse before it.
    if (state.steel && !state.eclipsed) fight *= tuning.steel_fight;
    if (state.eclipsed && is_twinned(state, tuning, shade)) fight *= twinning(state, tuning);
    spend(foe->health, fight * kTickSeconds);
    foe->hit_by = shade.id;
    shade.activity = Activity::Fighting;
    return true;
}

// A-SHADE-7
bool lit_by_the_line(const State& state, const Light& light, Spot at) {
    for (int candle = 0; candle < state.candles.size(); ++candle) {
        const Stretch& span = light.span(candle);
        if (span.holds(at) && (span.holds(foot_of(0)) || span.holds(foot_of(1)))) return true;
    }
    return false;
}

/// A tick's worth of w.
double effort_of(const Turn& turn, const Shade& shade) {
    const Tuning& tuning = turn.tuning;
    return tuning.kinds[shade.kind].work * tuning.strength(shade.memory) * tuning.dead(shade.trait).work *
           core::factor_if(is_twinned(turn.state, tuning, shade), twinning(turn.state, tuning)) *
           kTickSeconds;
}

// A-SHADE-5
void work_at_post(const Turn& turn, const Light& light, Shade& shade) {
    State& state = turn.state;
    const Tuning& tuning = turn.tuning;
    const int index = room_at(shade.post);
    if (index == kNone || !within(shade.walker.at, shade.post, tuning.shade.at_post)) return;
    const Room& room = state.rooms[index];
    if (room.broken || !twin_has_job(room.kind)) return;
    if (tuning.line_guard && room.kind != RoomKind::Barracks &&
        lit_by_the_line(state, light, shade.walker.at))
        return;

    const auto make = [&](double& store, double& report, double rate) {
        const double made = rate * effort_of(turn, shade);
        store += made;
        report += made;
    };
    const TwinTuning& twins = tuning.twins;
    shade.activity = Activity::Working;
    switch (room.kind) {
        case RoomKind::Hearth: ++shade.shift.rested; break;
        case RoomKind::Chapel:
            ++shade.shift.sang;
            make(state.stores.essence, state.night.essence, twins.essence * tuning.dead(shade.trait).essence);
            break;
        case RoomKind::Glazier: make(state.stores.glass, state.night.glass, twins.glass); break;
        case RoomKind::Chandlery: state.night.candles += twins.candles * effort_of(turn, shade); break;
        case RoomKind::Infirmary: state.night.guidance += twins.guidance * effort_of(turn, shade); break;
        case RoomKind::Barracks: ++shade.shift.watched; break;
        case RoomKind::Forge: ++shade.shift.forged; break;
        default: ++shade.shift.dreamed;
    }
}

void step_shade(const Turn& turn, const Light& light, Shade& shade) {
    const bool under_orders = shade.ordered;
    shade.activity = Activity::Idle;
    const Stretch* lit = nullptr;
    if (under_orders) {
        obey_order(turn, shade);
    } else {
        lit = light.stretch_at(shade.walker.at);
        if (lit != nullptr) defend(turn, shade, *lit);
    }
    if (turn.state.hush || shade.walker.on_stair() || strike(turn, shade)) return;
    if (lit != nullptr) work_at_post(turn, light, shade);
}

}  // namespace

void post(const Turn& turn, Shade& shade, Spot spot) {
    turn.tell({EventKind::Posted, shade.id, kNone, 0, spot});
    if (!turn.state.dark()) return stand(shade, spot);
    shade.post = spot;
    shade.ordered = true;
    head_for_post(turn, shade);
}

// A-SHADE-6
void set_hush(const Turn& turn, bool on) {
    turn.state.hush = on;
    turn.tell({EventKind::Hushed, kNone, on ? 1 : 0});
    if (!on) return;
    for (Unlit& unlit : turn.state.unlit) let_go(turn, unlit);
}

CORE_FLATTEN void step_shades(const Turn& turn, const Light& light) {
    for (Shade& shade : turn.state.shades) {
        if (shade.housed() && !shade.held) step_shade(turn, light, shade);
    }
}

}  // namespace afterglass
