#include "afterglass/rules/by_night.hpp"

namespace afterglass {
namespace {

bool can_weep_at(const Keep& keep, Spot at) { return keep.kind_at(at) == weeping_room(keep); }

// A-WEEP-2
Plan plan_weeper(const State& state, const Tuning& tuning, const Light& light, Spot at) {
    if (can_weep_at(state, at)) return {Aim::Room, room_at(at), waiting_at(at).route};
    core::FixedList<Spot, Haunts::capacity()> goals;
    for (const Stretch& dark : weeping_places(state, tuning, light))
        goals.push_back({dark.level, dark.middle()});
    const Terms terms{.stair_cost = tuning.creep.stair_cost, .wards = &state.wards, .light = &light};
    const auto route = Routes(state, at, terms).nearest(goals);
    return route ? Plan{Aim::Room, room_at(route->to), *route} : waiting_at(at);
}

bool is_keened_over(const Turn& turn, int level) {
    return count_if(turn.state.shades, [&](const Shade& shade) {
               return shade.free() && shade.walker.at.level == level &&
                      turn.tuning.haunting(shade.trait) == DeadTrait::Keening;
           }) > 0;
}

}  // namespace

Haunts weeping_places(const Keep& keep, const Tuning& tuning, const Light& light) {
    const RoomKind kind = weeping_room(keep);
    const double inset = tuning.weeper.from_walls;
    Haunts places;
    for (int room = 0; room < keep.room_count(); ++room) {
        if (keep.rooms[room].kind != kind) continue;
        const Stretch floor = floor_of(room);
        light.each_dark({floor.level, floor.from + inset, floor.to - inset},
                        [&](Stretch dark) { places.push_back(dark); });
    }
    return places;
}

// A-WEEP-3
void step_weeper(const Turn& turn, const Light& light, Unlit& weeper) {
    if (shun_light(turn, light, weeper)) return;
    if (plans_now(turn.tuning, weeper))
        adopt(weeper, plan_weeper(turn.state, turn.tuning, light, weeper.walker.at));
    walk(turn.tuning, weeper);

    const Spot at = weeper.walker.at;
    weeper.at_work =
        !weeper.walker.on_stair() && can_weep_at(turn.state, at) && !is_keened_over(turn, at.level);
    if (!weeper.at_work || ++weeper.worked < to_ticks(turn.tuning.weeper.weep_secs)) return;
    weeper.left = true;
    ++turn.state.night.nightmares;
    turn.tell({EventKind::Wept, weeper.id, kNone, 0, at});
}

}  // namespace afterglass
