#include <algorithm>

#include "candles/rules/house/geometry.hpp"
#include "candles/trials/exam/props.hpp"

namespace candles::trials::exam {
namespace {

constexpr std::string_view kTopSpeed = "reached {} m/s";

void runs(Draft& draft, const Spot& spot) {
    draft.lasts(1.2);
    draft.kid = holding({.stick = spot.way()});
    draft.check = [way = spot.way()](Marker& mark) {
        mark.between(kTopSpeed, mark.top_speed(Body::Kid), 2.8, 3.6);
        mark.over("ran {} m", dot(mark.moved(Body::Kid), way), 2.5);
    };
}

void creeps(Draft& draft, const Spot& spot) {
    draft.lasts(1.2);
    draft.kid = holding({.stick = spot.way(), .creep = true});
    draft.check = [](Marker& mark) { mark.between(kTopSpeed, mark.top_speed(Body::Kid), 1.15, 1.7); };
}

void stops_running(Draft& draft, const Spot& spot) {
    draft.lasts(1.1);
    draft.kid = in_beats({{0, {.stick = spot.way()}}, {0.6, {}}});
    draft.check = [](Marker& mark) {
        mark.over(kTopSpeed, mark.top_speed(Body::Kid), 2);
        mark.under("ended at {} m/s",
                   std::max(mark.speed(Body::Kid, mark.steps()), length(mark.last().kid.velocity)), 0.15);
    };
}

void faces(Draft& draft, const Spot& spot) {
    draft.lasts(0.5);
    draft.scene.kid.facing = -spot.way();
    draft.kid = holding({.stick = spot.way()});
    draft.check = [way = spot.way()](Marker& mark) {
        mark.over("faced its way with a cosine of {}", dot(unit(mark.last().kid.facing), way), 0.9);
    };
}

/// Beside three tiles of wall, and facing them aslant.
Spots beside_walls(const House& house, int area) {
    Spots spots;
    for (const Spot& lane : lanes_in(house, area, Body::Kid, 3)) {
        const Vec2 way = lane.way();
        if (way.x != 0 && way.z != 0) continue;
        for (const Vec2 aside : {across(way), -across(way)}) {
            const auto wall_at = [&](int tiles) {
                return house.tile_at(lane.at + aside + (way * tiles)) == Tile::Wall;
            };
            if (wall_at(0) && wall_at(1) && wall_at(2))
                spots.push_back({.at = lane.at, .to = lane.at + way + aside});
        }
    }
    return spots;
}

void slides(Draft& draft, const Spot& spot) {
    draft.lasts(1);
    draft.kid = holding({.stick = spot.way()});
    draft.check = [](Marker& mark) {
        const Vec2 moved = mark.moved(Body::Kid);
        mark.clear_of_walls(Body::Kid);
        mark.over("slid {} m along the wall", std::max(std::abs(moved.x), std::abs(moved.z)), 1.2);
    };
}

void crawls_in_vent(Draft& draft, const Spot& spot) {
    draft.lasts(1);
    draft.kid = holding({.stick = spot.way()});
    draft.check = [](Marker& mark) { mark.between(kTopSpeed, mark.top_speed(Body::Kid), 1.4, 2); };
}

// The kid lies beyond a passing swipe, so the monster has to press against the furniture: C-CRAWL-4.
void keeps_monster_out(Draft& draft, const Spot& /*spot*/) {
    draft.lasts(4);
    draft.may_end = Status::Caught;
    draft.check = [](Marker& mark) {
        mark.clear_of_walls(Body::Monster);
        mark.caught_within(4);
    };
}

}  // namespace

void set_moving(Setter& setter) {
    const House& house = setter.house();
    for (const int area : kAreas) {
        const std::string name = area_name(area);
        const Spots lanes = lanes_in(house, area, Body::Kid, 4);
        setter.set(name + "-run", lanes, runs);
        setter.set(name + "-creep", lanes, creeps);
        setter.set(name + "-stop", lanes, stops_running);
        setter.set(name + "-face", lanes, faces);
        setter.set(name + "-slide", beside_walls(house, area), slides);
    }
    setter.set("vent-crawl", mouths_of(house, vent_of(house), 0.5, 0), crawls_in_vent);
    for (const int passage : beds_and_tables(house)) {
        setter.set(passage_name(house, passage) + "-keeps-monster-out", mouths_of(house, passage, 0.85, 2.2),
                   after_entering(house, keeps_monster_out));
    }
}

}  // namespace candles::trials::exam
