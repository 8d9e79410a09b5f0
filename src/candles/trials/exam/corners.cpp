#include "candles/rules/house/geometry.hpp"
#include "candles/trials/exam/props.hpp"

// A body runs into a corner that juts out, where pushing out one axis at a time goes wrong.
namespace candles::trials::exam {
namespace {

struct Approach {
    Body body;
    bool grazes;  ///< Along a face and half overlapping it; or else diagonally, and a little off the point.
    std::string_view name;
};

constexpr std::array<Approach, 4> kApproaches{{{Body::Kid, false, "-kid-diagonal"},
                                               {Body::Kid, true, "-kid-grazing"},
                                               {Body::Monster, false, "-monster-diagonal"},
                                               {Body::Monster, true, "-monster-grazing"}}};

/// `to` is where the body's centre would pass the corner.
Spots runs_into_corners(const House& house, int area, bool of_walls, Approach approach) {
    constexpr double kRunUp = 1.1;
    const double radius = radius_of(approach.body);
    Spots spots;
    for (const Vec2 floor : floor_of(house, area)) {
        for (const Side side : core::every<Side>()) {
            for (const Vec2 aside : {across(way_of(side)), -across(way_of(side))}) {
                const Vec2 ahead = way_of(side);
                const Tile tile = house.tile_at(floor + ahead + aside);
                const bool juts =
                    is_walkable(house.tile_at(floor + ahead)) && is_walkable(house.tile_at(floor + aside));
                if (!juts || !stops(tile, stops_of(approach.body)) || (tile == Tile::Wall) != of_walls)
                    continue;
                const Vec2 corner = floor + ((ahead + aside) * 0.5);
                const Vec2 way = approach.grazes ? ahead : unit(ahead + aside);
                const Vec2 to = corner - ((approach.grazes ? aside : unit(aside - ahead)) * (radius / 2));
                const Vec2 from = to - (way * kRunUp);
                if (fits_along(house, kAllOpen, stops_of(approach.body), from, to - (way * radius), radius))
                    spots.push_back({.at = from, .to = to});
            }
        }
    }
    return spots;
}

void rounds_corner(Draft& draft, const Spot& spot, Body body, const Setter& setter) {
    const Vec2 way = spot.way();
    draft.lasts(1);
    for (int door = 0; door < kDoorCount; ++door) {
        if (within(setter.house().doors[door].centre, spot.to, 2)) set_door(draft.scene, door, false);
    }
    if (body == Body::Kid) {
        draft.kid = holding({.stick = way});
    } else {
        std::swap(draft.scene.kid.position, draft.scene.monster.position);
        draft.scene.kid.crawling = false;
        draft.scene.unread.ping = draft.scene.kid.position;
        draft.scene.monster.heading = way;
        draft.giant = [way](const Film& /*film*/) { return GiantInput{.stick = way, .run = true}; };
    }
    draft.fair = [body, spot](const Marker& mark) {
        return dot(place_of(body, mark.last()) - spot.to, spot.way()) > 0.5;
    };
    draft.check = [body, truth = place_of(body, setter.truth_of(draft))](Marker& mark) {
        mark.clear_of_walls(body);
        mark.under("slid on to {} m from where the rules do", distance(place_of(body, mark.last()), truth),
                   0.4);
    };
}

}  // namespace

void set_corners(Setter& setter) {
    for (const int area : kAreas) {
        for (const bool of_walls : {true, false}) {
            if (area == kNone && !of_walls) continue;
            const std::string name = area_name(area) + (of_walls ? "-wall-corner" : "-furniture-corner");
            for (const Approach& approach : kApproaches) {
                setter.set(name + std::string(approach.name),
                           runs_into_corners(setter.house(), area, of_walls, approach),
                           [&](Draft& draft, const Spot& spot) {
                               rounds_corner(draft, spot, approach.body, setter);
                           });
            }
        }
    }
}

}  // namespace candles::trials::exam
