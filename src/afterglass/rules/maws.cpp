#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"

namespace afterglass {
namespace {

struct Prize {
    Plan plan{};
    double score = 0;
};

/// Every room, the barring light, and the candle that it is already after.
using Prizes = core::FixedList<Prize, kMostRooms + 2>;

// A-MAW-3
double worth_of(const State& state, const Tuning& tuning, int room) {
    const RoomKind kind = state.rooms[room].kind;
    if (state.rooms[room].broken || !twin_has_job(kind)) return 0;
    const double workers = job_in(kind) == Job::None ? 0 : holders_of(state, job_in(kind));
    return std::min(tuning.maw.most_workers, workers / state.count_of(kind)) +
           count_if(state.shades,
                    [room](const Shade& shade) { return shade.housed() && room_at(shade.post) == room; });
}

// A-MAW-4. A route's last leg ends at the candle, so whoever is near that is near the route.
double guard_on(const State& state, const Tuning& tuning, const Plan& plan) {
    double guard = 0;
    for (const Shade& shade : state.shades) {
        if (!shade.free()) continue;
        const Spot at = shade.walker.at;
        bool near = plan.aim == Aim::Room && room_at(at) == plan.target;
        plan.route.each_leg([&](Spot start, double x) {
            near = near || Stretch{start.level, std::min(start.x, x), std::max(start.x, x)}.holds(
                               at, tuning.maw.guard_reach);
            return !near;
        });
        if (near) guard += tuning.kinds[shade.kind].fight * tuning.strength(shade.memory);
    }
    return guard;
}

Prizes prizes_for(const State& state, const Tuning& tuning, const Light& light, const Unlit& maw) {
    Routes routes(state, maw.walker.at, {.stair_cost = tuning.creep.stair_cost, .wards = &state.wards});
    Prizes prizes;
    const auto weigh = [&](Aim aim, int target, Spot spot, double worth) {
        const auto route = worth > 0 ? routes.to(spot) : std::nullopt;
        if (!route) return;
        const Plan plan{aim, target, *route};
        prizes.push_back({plan, worth / (1 + guard_on(state, tuning, plan))});
    };
    const auto weigh_candle = [&](Id id) {
        if (const Candle* candle = with_id(state.candles, id))
            weigh(Aim::Candle, id, candle->spot, tuning.maw_line);
    };

    if (maw.aim == Aim::Candle) weigh_candle(maw.target);
    if (const auto barred = plan_to_barring_light(state, tuning, light, maw.walker.at))
        weigh_candle(barred->target);
    for (int room = 0; room < state.room_count(); ++room) {
        weigh(Aim::Room, room, middle_of(room), worth_of(state, tuning, room));
    }
    return prizes;
}

// A-MAW-6, A-MAW-7
void batter(const Turn& turn, Unlit& maw) {
    set_to_work(turn, maw, EventKind::MawBatters);
    if (++maw.worked < to_ticks(turn.tuning.maw_break)) return;
    turn.state.rooms[maw.target].broken = true;
    ++turn.state.night.broken;
    turn.tell({EventKind::RoomBroken, maw.id, maw.target, 0, maw.walker.at});
    adopt(maw, waiting_at(maw.walker.at));
    maw.replan_in = 0;
}

}  // namespace

// A-MAW-5
Plan plan_maw(const State& state, const Tuning& tuning, const Light& light, const Unlit& maw) {
    const Prizes prizes = prizes_for(state, tuning, light, maw);
    double best = 0;
    for (const Prize& prize : prizes) best = std::max(best, prize.score);

    const Plan* nearest = nullptr;
    for (const auto& [plan, score] : prizes) {
        const bool present = plan.aim == maw.aim && plan.target == maw.target;
        const bool on_its_level = plan.route.to.level == maw.walker.at.level;
        if (present && (on_its_level || at_least(score, best * tuning.maw.keeps_above))) return plan;
        if (!at_least(score, best * tuning.maw.picks_above)) continue;
        if (nearest == nullptr || !at_least(plan.route.cost, nearest->route.cost)) nearest = &plan;
    }
    return nearest != nullptr ? *nearest : waiting_at(maw.walker.at);
}

void step_maw(const Turn& turn, const Light& light, Unlit& maw) {
    const Tuning& tuning = turn.tuning;
    // A-MAW-2
    if (maw.aim == Aim::Emerge && maw.worked < to_ticks(tuning.maw.emerge_secs)) {
        ++maw.worked;
        return;
    }
    if (plans_now(tuning, maw)) adopt(maw, plan_maw(turn.state, tuning, light, maw));

    Candle* candle = maw.aim == Aim::Candle ? with_id(turn.state.candles, maw.target) : nullptr;
    if (candle != nullptr && within(maw.walker.at, candle->spot, tuning.unlit[maw.kind].wax_reach)) {
        maw.walker.to = maw.walker.at.x;
        set_to_work(turn, maw, EventKind::MawTears);
        take_wax(tuning, maw, *candle);
    } else if (walk(tuning, maw) == Stride::Arrived && maw.aim == Aim::Room) {
        batter(turn, maw);
    }
    drain_all_near(turn, maw);
}

}  // namespace afterglass
