#include "candles/minds/places.hpp"

#include <algorithm>
#include <limits>

#include "candles/rules/house/geometry.hpp"
#include "candles/rules/motion.hpp"
#include "candles/rules/streams.hpp"

namespace candles::minds {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

/// The index below `count` of the least cost, if that is under `limit`.
template <class Cost>
int cheapest(int count, Cost cost_of, double limit = kEndless) {
    int best = kNone;
    for (int index = 0; index < count; ++index) {
        const double cost = cost_of(index);
        if (cost >= limit) continue;
        limit = cost;
        best = index;
    }
    return best;
}

auto squared_from(Vec2 place) {
    return [place](Cell cell) { return distance_squared(centre_of(cell), place); };
}

bool is_open_floor(const Situation& now, Vec2 place) { return now.house().tile_at(place) == Tile::Floor; }

}  // namespace

int nearest_lit_candle(const Situation& now, Vec2 place) {
    return cheapest(kCandleCount, [&](int id) {
        return now.senses.candles[id].lit ? distance_squared(now.house().candles[id], place) : kEndless;
    });
}

int furthest_lit_candle(const Situation& now, Vec2 place) {
    return cheapest(kCandleCount, [&](int id) {
        return now.senses.candles[id].lit ? -distance_squared(now.house().candles[id], place) : kEndless;
    });
}

Vec2 post_at_candle(const Situation& now, int candle) {
    constexpr double kStandsOff = 1.4;
    const Vec2 flame = now.house().candles[candle];
    const Vec2 post = approached(flame, now.house().rooms[candle].inside.centre(), kStandsOff);
    return is_open_floor(now, post) ? post : flame;
}

int wardrobe_to_check(const Situation& now, Vec2 place, double range, Ticks rest) {
    const auto cost = [&](int id) {
        const bool rested = now.since(now.senses.looked_at[id]) >= rest;
        return rested ? distance_squared(now.house().wardrobes[id].front, place) : kEndless;
    };
    return cheapest(kWardrobeCount, cost, range * range);
}

int nearest_passage(const Situation& now, Vec2 place, double range) {
    const auto cost = [&](int id) {
        return distance_squared(nearest_tile_of(now.house().passages[id], place), place);
    };
    return cheapest(kPassageCount, cost, range * range);
}

Vec2 nearest_tile_of(const Passage& passage, Vec2 place) {
    return centre_of(*std::ranges::min_element(passage.tiles, {}, squared_from(place)));
}

Vec2 nearest_exit(const Passage& passage, Vec2 place) {
    if (passage.exits.empty()) return nearest_tile_of(passage, place);
    return centre_of(*std::ranges::min_element(passage.exits, {}, squared_from(place)));
}

Vec2 furthest_exit(const Passage& passage, Vec2 place) {
    if (passage.exits.empty()) return nearest_tile_of(passage, place);
    return centre_of(*std::ranges::max_element(passage.exits, {}, squared_from(place)));
}

Vec2 nearest_in(Cell cell, Vec2 point, double inset) {
    return {std::clamp(point.x, cell.x + inset, cell.x + 1 - inset),
            std::clamp(point.z, cell.z + inset, cell.z + 1 - inset)};
}

Vec2 out_of_the_wall(const Situation& now, Vec2 place) {
    const Cell cell = cell_of(place);
    if (now.atlas.enters(Walker::Kid, cell)) return place;
    const Block around = Block{cell.x, cell.z}.grown(1);
    const auto spot = [&](int index) { return nearest_in(around.cell(index), place, now.tuning.kid.radius); };
    const int nearest = cheapest(around.area(), [&](int index) {
        return now.atlas.enters(Walker::Kid, around.cell(index)) ? distance_squared(spot(index), place)
                                                                 : kEndless;
    });
    return nearest == kNone ? place : spot(nearest);
}

Vec2 ahead_of(const Situation& now, const Glimpse& kid, double seconds, Stops body) {
    for (const double share : {1.0, 0.7, 0.4, 0.2}) {
        const Vec2 place = kept_inside(kid.position + kid.velocity * (seconds * share), 1);
        if (clear_line(now.house(), now.senses.shut, body, kid.position, place)) return place;
    }
    return kid.position;
}

Vec2 search_spot(const Situation& now, Vec2 centre, double cover_chance, core::Random& random) {
    constexpr double kElsewhere = 1.2;  // From where it stands.
    constexpr double kLongestWalk = 6;  // For the kid, from the centre: the next room is no part of a search.
    constexpr int kTries = 12;
    const Field& walks = now.atlas.field(Walker::Kid, cell_of(centre));
    const auto suits = [&](Vec2 spot) {
        return within(spot, centre, kSearchRadius) && !within(spot, now.here(), kElsewhere) &&
               metres_of(walks[cell_of(spot)]) <= kLongestWalk;
    };

    Vec2 chosen = centre;
    if (random.chance(cover_chance)) {
        int found = 0;
        for (const Passage& passage : now.house().passages) {
            for (const Cell tile : passage.tiles) {
                if (suits(centre_of(tile)) && random.between(0, found++) == 0) chosen = centre_of(tile);
            }
        }
        if (found > 0) return chosen;
    }
    for (int tried = 0; tried < kTries; ++tried) {
        const Vec2 spot = centre + any_offset(random, kSearchRadius);
        if (is_open_floor(now, spot) && suits(spot)) return spot;
    }
    return chosen;
}

Vec2 roaming_spot(const Situation& now, Vec2 toward, core::Random& random) {
    constexpr int kCandidates = 3;
    constexpr double kFarEnough = 3;
    Vec2 best{};
    for (int found = 0; found < kCandidates;) {
        const Vec2 spot = centre_of(cell_numbered(random.between(0, kCellCount - 1)));
        if (!is_open_floor(now, spot) || within(spot, now.here(), kFarEnough)) continue;
        if (found++ == 0 || distance_squared(spot, toward) < distance_squared(best, toward)) best = spot;
    }
    return best;
}

}  // namespace candles::minds
