#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/measures.hpp"
#include "afterglass/rules/rehearsal.hpp"
#include "afterglass/rules/rules.hpp"

namespace afterglass {
namespace {

void add_to_trail(Trail& trail, const Route& route) {
    route.each_leg([&](Spot start, double x) {
        extend(trail, start);
        extend(trail, {start.level, x});
        return true;
    });
}

// A-PREV-4
MawPreview foresee_maw(const State& state, const Tuning& tuning, const Light& light, int rift) {
    const Unlit maw{.kind = UnlitKind::Maw, .walker = {.at = rift_spot(state.floors, rift)}};
    const Plan plan = plan_maw(state, tuning, light, maw);
    MawPreview preview{rift, plan.aim, plan.target};
    add_to_trail(preview.trail, plan.route);
    return preview;
}

/// It plans again after each ward that it would break.
HollowPreview foresee_hollow(const Keep& at_dusk, const Tuning& tuning, int rift) {
    Keep keep = at_dusk;
    HollowPreview preview{rift};
    for (Spot at = rift_spot(keep.floors, rift);;) {
        const Plan plan = plan_hollow(keep, tuning, at);
        add_to_trail(preview.trail, plan.route);
        if (plan.aim != Aim::Ward) return preview;
        preview.wards.push_back(plan.target);
        keep.wards.stairs[plan.target] = false;
        at = plan.route.to;
    }
}

std::optional<RaidPreview> foresee_raid(const State& state, const Tuning& tuning) {
    const RaidTuning& raid = tuning.raid;
    const double base = raid_base(state.calendar, tuning, state.calendar.day + 1);
    if (base <= 0) return std::nullopt;
    return RaidPreview{to_one_decimal(std::max(raid.least, base - raid.spread)),
                       to_one_decimal(std::max(raid.least, base + raid.spread)),
                       standing_defense(tuning, crew_powers(state, tuning))};
}

// A-PREV-2, A-PREV-3
void count_creepers(const State& state, const Tuning& tuning, const Light& light, Preview& preview) {
    for (const Arrival& arrival : state.fate.arrivals) {
        if (arrival.kind != UnlitKind::Creeper) continue;
        if (seep_spot(state, tuning, light, arrival)) {
            ++preview.seepers;
        } else {
            RiftCount& count = preview.rifts[open_rift(state.wards, arrival.rift)];
            ++(arrival.hunter ? count.hunters : count.climbers);
        }
    }
    if (preview.seepers == 0) return;
    for (const int room : seep_rooms(state, light)) preview.seeps_into[room] = true;
}

}  // namespace

// A-PREV-1
std::optional<Preview> foresee(const State& state, const Tuning& tuning) {
    if (state.phase() != Phase::Place) return std::nullopt;
    const Light light(state, tuning);
    Preview preview{.forecast = state.forecast, .raid = foresee_raid(state, tuning)};
    count_creepers(state, tuning, light, preview);
    rehearse(state, tuning, preview);

    for (const Arrival& arrival : state.fate.arrivals) {
        const int rift = open_rift(state.wards, arrival.rift);
        if (arrival.kind == UnlitKind::Maw) preview.maw = foresee_maw(state, tuning, light, rift);
        if (arrival.kind == UnlitKind::Hollow) preview.hollow = foresee_hollow(state, tuning, rift);
    }
    if (state.forecast.weepers > 0) {
        preview.weepers = {state.forecast.weepers, weeping_room(state),
                           !weeping_places(state, tuning, light).empty()};
    }

    // A-PREV-6
    const int nights_to_new_moon = kDaysInSeason - state.calendar.day;
    if (nights_to_new_moon == 1 || nights_to_new_moon == 2) {
        preview.every_stair_cost = stair_count(state.floors) * ward_cost(state, tuning);
    }
    preview.outlasts_candle =
        !at_most(to_seconds(state.calendar.dark_ticks) * tuning.light.burn, tuning.light.wax);
    return preview;
}

}  // namespace afterglass
