#include "candles/trials/exam/spots.hpp"

#include <fmt/format.h>

#include "candles/rules/house/geometry.hpp"

namespace candles::trials::exam {
namespace {

constexpr std::array<Cell, 8> kCompass{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

}  // namespace

std::string numbered(std::string_view kind, int id) { return fmt::format("{}-{}", kind, id + 1); }

std::string area_name(int area) { return area == kNone ? "corridor" : numbered("room", area); }

std::vector<Vec2> floor_of(const House& house, int area) {
    std::vector<Vec2> centres;
    for (const Cell cell : kWholeHouse) {
        if (house.tiles[cell] == Tile::Floor && house.belongs[cell].room == area)
            centres.push_back(centre_of(cell));
    }
    return centres;
}

bool is_lane(const House& house, Body body, Vec2 from, Vec2 to) {
    constexpr double kElbowRoom = 0.05;
    const auto fits = [&](Stops what) {
        return fits_along(house, kAllOpen, what, from, to, radius_of(body) + kElbowRoom);
    };
    // The vent stops neither body, but it stops a toy.
    return fits(Stops::Monster) && fits(Stops::Toy);
}

Spots lanes_in(const House& house, int area, Body body, double metres) {
    Spots spots;
    for (const Vec2 from : floor_of(house, area)) {
        for (const Cell step : kCompass) {
            const Vec2 to = from + (unit(way_of(step)) * metres);
            if (house.room_at(to) == area && is_lane(house, body, from, to))
                spots.push_back({.at = from, .to = to});
        }
    }
    return spots;
}

Spots lanes_to(const House& house, Vec2 point, double metres, double beyond) {
    Spots spots;
    for (const Cell step : kCompass) {
        const Vec2 way = unit(way_of(step));
        const Vec2 from = point - (way * metres);
        if (is_lane(house, Body::Kid, from, point + (way * beyond)))
            spots.push_back({.at = from, .to = point});
    }
    return spots;
}

}  // namespace candles::trials::exam
