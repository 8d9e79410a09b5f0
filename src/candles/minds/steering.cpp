#include "candles/minds/steering.hpp"

#include <algorithm>
#include <array>

#include "candles/minds/places.hpp"
#include "candles/rules/house/geometry.hpp"

namespace candles::minds {
namespace {

constexpr Ticks kReplanEvery = to_ticks(0.25);
constexpr double kGoalMoved = 0.8;
constexpr double kPacePerMetreLeft = 4;
constexpr int kTilesLookedAhead = 6;
constexpr double kWaypointPassed = 0.8;
constexpr double kArrivesWithin = 0.45;
constexpr double kPressesWithin = 0.6;
/// To push at the very corner of a table is to slide round it.
constexpr double kClearOfCorners = 0.3;

/// Doors count as open.
bool runs_straight(const Situation& now, Vec2 to) {
    return fits_along(now.house(), kAllOpen, Stops::Monster, now.here(), to, now.tuning.monster.radius);
}

bool out_of_reach(const Situation& now, Vec2 goal) {
    return !now.atlas.enters(Walker::MonsterByTime, cell_of(goal));
}

bool needs_the_arm(const Situation& now, Vec2 goal) {
    return is_crawl(now.house().tile_at(goal)) && out_of_reach(now, goal);
}

/// The spot in `cell` where the body is nearest to `goal`.
Vec2 footing(const Situation& now, Cell cell, Vec2 goal) {
    constexpr double kJustInside = 0.01;
    return pushed_out(now.house(), kAllOpen, Stops::Monster, nearest_in(cell, goal, kJustInside),
                      now.tuning.monster.radius);
}

// The atlas holds every shortest walk already, so a search for one is a few steps down its field. The
// waypoint is the furthest of them that the body can reach in a straight line.
Route plan_route(const Situation& now, Vec2 goal) {
    const Cell last = cell_of(goal);
    const auto route_by = [&](Vec2 waypoint, bool last_leg) {
        return Route{goal, waypoint, last_leg, now.senses.clock};
    };
    if (!out_of_reach(now, goal)) {
        const Vec2 end = footing(now, last, goal);
        if (runs_straight(now, end)) return route_by(end, true);
    }

    std::array<Cell, kTilesLookedAhead + 1> walk{cell_of(now.here())};
    int steps = 0;
    for (; steps < kTilesLookedAhead; ++steps) {
        walk[steps + 1] = now.atlas.next_step(Walker::MonsterByTime, walk[steps], last);
        if (walk[steps + 1] != walk[steps]) continue;
        if (out_of_reach(now, centre_of(walk[steps]))) break;
        const Vec2 end = footing(now, walk[steps], goal);
        if (steps == 0 || runs_straight(now, end)) return route_by(end, true);
        break;
    }
    while (steps > 1 && !runs_straight(now, centre_of(walk[steps]))) --steps;
    return route_by(centre_of(walk[steps]), false);
}

bool needs_new_route(const Route& route, const Situation& now, Vec2 goal) {
    if (now.since(route.planned_at) >= kReplanEvery || now.senses.news.kicked) return true;
    if (route.last_leg) return goal != route.goal;
    return !within(goal, route.goal, kGoalMoved) || within(now.here(), route.waypoint, kWaypointPassed);
}

/// A shut door that it can work from here, and must to get to `waypoint`.
int door_in_the_way(const Situation& now, Vec2 waypoint) {
    for (int door = 0; door < kDoorCount; ++door) {
        if (!is_shut(now.senses.shut, door)) continue;
        if (!within(now.here(), now.house().doors[door].centre, now.tuning.door.reach)) continue;
        const auto fits = [&](ShutDoors shut) {
            return fits_along(now.house(), shut, Stops::Monster, now.here(), waypoint,
                              now.tuning.monster.radius);
        };
        if (fits(door_bit(door))) continue;
        if (fits(kAllOpen) || now.house().door_at(waypoint) == door) return door;
    }
    return kNone;
}

/// C-WARD-6: from here, only a bash gets to a door.
bool wardrobe_takes_use(const Situation& now) {
    return std::ranges::any_of(now.house().wardrobes, [&](const Wardrobe& wardrobe) {
        return within(now.here(), wardrobe.front, now.tuning.wardrobe.look_reach);
    });
}

bool presses_up(const Route& route, const Situation& now) {
    return route.last_leg && needs_the_arm(now, route.goal) &&
           within(now.here(), route.waypoint, kPressesWithin);
}

}  // namespace

GiantInput steer(Route& route, const Situation& now, Vec2 goal, Gait gait) {
    if (needs_the_arm(now, goal)) goal = nearest_in(cell_of(goal), goal, kClearOfCorners);
    if (needs_new_route(route, now, goal)) route = plan_route(now, goal);

    if (now.senses.body.free()) {
        if (const int door = door_in_the_way(now, route.waypoint); door != kNone) {
            const Vec2 stick = unit(now.house().doors[door].centre - now.here());
            const bool smashes = gait.smashes || wardrobe_takes_use(now);
            return {.stick = stick, .use = !smashes, .bash = smashes};
        }
    }

    Vec2 toward = route.waypoint - now.here();
    double pace = gait.pace;
    if (presses_up(route, now)) {
        toward = goal - now.here();
        pace = std::min(pace, now.tuning.monster.patrol);
    } else if (route.last_leg && gait.brakes) {
        pace = std::min(pace, kPacePerMetreLeft * length(toward));
    }
    const bool run = pace > now.tuning.monster.walk;
    const double full = run ? now.senses.top_speed : now.tuning.monster.walk;
    return {.stick = unit(toward) * std::min(pace / full, 1.0), .run = run};
}

bool arrived(const Route& route, const Situation& now) {
    if (!presses_up(route, now)) return route.last_leg && within(now.here(), route.waypoint, kArrivesWithin);
    // Only by straining does the arm reach the middle of a bed.
    const bool strains = is_under_furniture(now.house().tile_at(route.goal));
    return now.senses.body.stuck_for >= (strains ? now.tuning.catching.strain : 1);
}

Vec2 turn_toward(const Situation& now, Vec2 place) {
    constexpr double kFacesIt = 0.85;  // A cosine.
    constexpr double kShuffle = 0.45;  // Fast enough to turn, and too slow to count as stuck.
    const Vec2 toward = unit(place - now.here(), now.senses.body.heading);
    return dot(toward, now.senses.body.heading) > kFacesIt ? Vec2{}
                                                           : toward * (kShuffle / now.tuning.monster.walk);
}

bool can_lunge(const Situation& now, double range) {
    constexpr double kAhead = 0.8;  // A cosine.
    constexpr double kSlimmed = 0.7;
    const Senses& senses = now.senses;
    if (!senses.kid || !senses.body.free() || senses.in_vent) return false;
    const Vec2 kid = senses.kid->position;
    if (!within(now.here(), kid, range) || dot(unit(kid - now.here()), senses.body.heading) <= kAhead)
        return false;
    // The run ends where it would touch, so that a kid is not safe for hugging a wall.
    const double radius = kSlimmed * now.tuning.monster.radius;
    const Vec2 end = kid - (unit(kid - now.here()) * radius);
    return !senses.kid->crawling &&
           fits_along(now.house(), senses.shut, Stops::Monster, now.here(), end, radius);
}

}  // namespace candles::minds
