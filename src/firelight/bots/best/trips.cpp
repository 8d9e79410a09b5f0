// When the best bot goes out, and when it gives a trip up.

#include <algorithm>

#include "firelight/bots/best/mind.hpp"

namespace firelight::best {
namespace {

using enum Command;

constexpr double kNearlyFrozen = 97;
constexpr double kNearlyStarved = 98;
constexpr double kNearlyMad = 90;

// It must have had a turn at home before this.
Ticks cabin_holds(const Mind& mind) {
    const Percept& seen = mind.seen;
    Ticks holds = std::min(window_holds(seen, mind.notes.nails_held), hatch_holds(seen));
    if (seen.stores.pile > 0) holds = std::min(holds, fire_lasts(seen));
    return holds < until_dawn(seen) ? holds : kNever;
}

bool body_holds(const Percept& seen, Ticks outside) {
    const bool meal_waits = seen.stores.cooked_or_cured() > 0;
    return seen.body.cold + chill_in(seen, outside) < kNearlyFrozen &&
           (!meal_waits || hunger_in(seen, outside) < kNearlyStarved);
}

bool goblins_allow(const Mind& mind) {
    const Percept& seen = mind.seen;
    if (all_logs(seen) < mind.traits.risks_goblin_under) return true;
    const int by_door = seen.gear[Gear::DoorSalt] ? 0 : 1;
    const int by_cabinet = seen.offers(SaltCabinet) ? 1 : 0;
    return seen.goblins.size() + by_door + by_cabinet < kMostGoblins;
}

bool spears_hunter(const Mind& mind) {
    return mind.seen.gear[Gear::Spear] && all_logs(mind.seen) < mind.traits.spears_under;
}

bool can_go(const Mind& mind) {
    const Percept& seen = mind.seen;
    if (mind.hunter_near() && !spears_hunter(mind)) return false;
    if (seen.sky == Sky::Swarm || seen.hearth.lean.running() || seen.hearth.blaze.running()) return false;
    const Ticks length = trip_length(seen);
    const double bears =
        all_logs(seen) < mind.traits.low_wood ? mind.traits.bears_cold_for_wood : mind.traits.bears_cold;
    // The fire is stoked on the way out, if it needs it.
    const Ticks holds = seen.can(Stoke)
                            ? std::min(window_holds(seen, mind.notes.nails_held), hatch_holds(seen))
                            : cabin_holds(mind);
    return to_turn(length) < holds && length < until_dawn(seen) &&
           seen.body.cold + chill_in(seen, length) <= bears && body_holds(seen, length) &&
           goblins_allow(mind);
}

bool wants_wood(const Mind& mind) {
    const Percept& seen = mind.seen;
    const bool for_morrow =
        seen.night < kNightsInRun && core::to_seconds(until_dawn(seen)) < mind.traits.stocks_up;
    return all_logs(seen) < mind.tonight.enough || mind.spare_logs() < 0 ||
           (for_morrow && all_logs(seen) < kLore.wood.pile_limit);
}

bool wants_catch(const Mind& mind) {
    return !mind.seen.traps.empty() && (mind.tonight.checks_traps > 0 || mind.short_of_meat());
}

bool shed_due(const Mind& mind) {
    const Percept& seen = mind.seen;
    return seen.night <= 2 && seen.can(BuildShed) && seen.stores.pile >= mind.tonight.shed_at &&
           mind.spare_logs() > 1 && seen.window.phase == WindowPhase::Idle;
}

}  // namespace

Intent choose_trip(const Mind& mind) {
    const Percept& seen = mind.seen;
    const int room = room_for_logs(seen);
    // One log too many goes on the fire before the pile topples.
    const bool load_fits = heaviest_load(seen) <= room + 1;
    if (can_go(mind)) {
        if (shed_due(mind)) return BuildShed;
        if (load_fits && (wants_wood(mind) || wants_catch(mind))) return Gather;
    }
    const bool makes_room = seen.can(Stoke) && (!load_fits || room < mind.traits.room_kept) &&
                            until_dawn(seen) > kHourLength / 2 && seen.sky != Sky::Swarm &&
                            mind.spare_logs() > 0 && wants_catch(mind);
    return makes_room ? Intent(Stoke) : std::nullopt;
}

// A load is given up as soon as it cannot be had. Work on the shed counts until the last moment.
bool should_run_back(const Mind& mind) {
    const Percept& seen = mind.seen;
    const bool at_shed = seen.trip.errand == Errand::Shed;
    const Ticks stays = at_shed ? kBotPeriod : seen.trip.timer.left;
    if (mind.notes.howled_at && !spears_hunter(mind) &&
        *mind.notes.howled_at + hunter_waits(seen) <= seen.tick + stays)
        return true;
    if (at_shed && (mind.spare_logs() <= 0 || seen.body.dread > kNearlyMad / 2)) return true;
    return to_turn(stays) >= cabin_holds(mind) || !body_holds(seen, stays) ||
           (seen.body.dread > kNearlyMad && seen.stores.pile > 0);
}

}  // namespace firelight::best
