#include "candles/rules/house/design.hpp"

#include <algorithm>
#include <bit>

#include "candles/rules/house/region.hpp"

namespace candles {
namespace {

bool rooms_fill_the_grid(const House& house) {
    for (int slot = 0; slot < kRoomCount; ++slot) {
        if (std::ranges::count(house.rooms, design::room_block(slot), &Room::inside) != 1) return false;
    }
    return true;
}

bool rooms_differ(const House& house) {
    return std::ranges::all_of(house.rooms, [&](const Room& room) {
        return std::ranges::count(house.rooms, room.theme, &Room::theme) == 1 &&
               std::ranges::count(house.rooms, room.floor, &Room::floor) == 1;
    });
}

/// Walked from a corner, the corridor is all in one piece, and the vent has a mouth at each end of it.
bool vent_closes_the_corridor(const House& house) {
    const auto in_corridor = [&](Cell cell) {
        return house.tiles[cell] == Tile::Floor && house.belongs[cell].room == kNone;
    };
    const std::vector<Cell> corridor = region_from(cell_of(house.monster_start), in_corridor);
    return std::ranges::any_of(house.passages, [&](const Passage& passage) {
        return passage.kind == Tile::Vent &&
               std::ranges::count_if(corridor, [&](Cell cell) { return passage.exits.contains(cell); }) == 2;
    });
}

bool rooms_have_two_doors(const House& house) {
    for (int room = 0; room < kRoomCount; ++room) {
        const auto opens = [&](const Doorway& door) {
            return door.joins[0] == room || door.joins[1] == room;
        };
        if (std::ranges::count_if(house.doors, opens) < 2) return false;
    }
    return true;
}

/// Then 11 doors between 7 places make 5 independent loops.
bool doors_join_all_rooms(const House& house) {
    const auto region =
        region_from(cell_of(house.monster_start), [&](Cell cell) { return is_walkable(house.tiles[cell]); });
    return std::ranges::all_of(house.candles,
                               [&](Vec2 candle) { return std::ranges::count(region, cell_of(candle)) == 1; });
}

/// How many of the things lie in the corridor (the first figure), and in each room.
template <class Things, class Place>
std::array<int, kRoomCount + 1> spread_of(const House& house, const Things& things, Place place) {
    std::array<int, kRoomCount + 1> counts{};
    for (const auto& thing : things) ++counts[house.room_at(place(thing)) - kNone];
    return counts;
}

int passages_like(const House& house, const HouseReport& report, Tile kind, int tiles, Band exits,
                  Band detour) {
    int count = 0;
    for (int index = 0; index < kPassageCount; ++index) {
        const Passage& passage = house.passages[index];
        count += static_cast<int>(passage.kind == kind && passage.tiles.size() == tiles &&
                                  exits.holds(passage.exits.size()) &&
                                  detour.holds(report.passages[index].detour));
    }
    return count;
}

}  // namespace

std::vector<std::string_view> missed_aims(const House& house, const HouseReport& report) {
    using namespace design;
    std::vector<std::string_view> missed;
    const auto aim = [&](std::string_view words, bool met) {
        if (!met) missed.push_back(words);
    };
    const auto inner = [](const Doorway& door) { return door.joins[0] != kNone && door.joins[1] != kNone; };
    const auto tiles = [&](Tile tile) {
        return static_cast<double>(std::ranges::count(house.tiles.values, tile));
    };
    const auto where = [](Vec2 place) { return place; };
    const auto furniture_like = [&](Tile kind) {
        return passages_like(house, report, kind, kTilesUnderFurniture, {2, kMostExits}, kFurnitureDetour);
    };
    const auto wardrobes = spread_of(house, house.wardrobes, [](const Wardrobe& one) { return one.front; });
    const auto all_walks = [&](Band band, double CandleReport::* walk) {
        return std::ranges::all_of(report.candles,
                                   [&](const CandleReport& candle) { return band.holds(candle.*walk); });
    };

    aim("six rooms of 9 by 7 inside a corridor 2 wide", rooms_fill_the_grid(house));
    aim("each room has its own theme and floor", rooms_differ(house));
    aim("the vent joins two ends of the corridor", vent_closes_the_corridor(house));
    aim("6 doors are from room to room", std::ranges::count_if(house.doors, inner) == kInnerDoors);
    aim("3 doors start shut", std::popcount(house.shut_at_start) == kShutDoors);
    aim("each room has 2 doors or more", rooms_have_two_doors(house));
    aim("the doors alone make 5 loops", doors_join_all_rooms(house));
    aim("the wardrobes are in different rooms", wardrobes[0] == 0 && std::ranges::max(wardrobes) == 1);
    aim("one vent of 11 tiles has 3 mouths",
        passages_like(house, report, Tile::Vent, kVentTiles, {kVentMouths, kVentMouths}, {0, kUnreachable}) ==
            1);
    aim("5 cracks of one tile cost the monster 8 to 36 m",
        passages_like(house, report, Tile::Crack, 1, {2, 2}, kCrackDetour) == kCracks);
    aim("2 beds and 2 tables of 6 tiles cost the monster about 4 m",
        furniture_like(Tile::Bed) == kBeds && furniture_like(Tile::Table) == kTables);
    aim("about 21 low and 11 tall tiles of furniture",
        kLowTiles.holds(tiles(Tile::Low)) && kTallTiles.holds(tiles(Tile::Tall)));
    aim("a creaky board in each room, and 6 in the corridor",
        spread_of(house, house.creaks, centre_of) == std::array{6, 1, 1, 1, 1, 1, 1});
    aim("one toy and one squeaky toy are in the corridor",
        spread_of(house, house.toys, where)[0] == 1 && spread_of(house, house.squeakies, where)[0] == 1);
    aim("the kid starts in a middle room",
        room_block(1).holds(cell_of(house.kid_start)) || room_block(4).holds(cell_of(house.kid_start)));
    aim("the monster starts in a corner of the corridor",
        std::ranges::count(kCorridorCorners, cell_of(house.monster_start)) == 1);
    aim("the starts are about 29 m apart", kStartsApart.holds(report.starts_apart));
    aim("the kid walks 7 to 21 m to each candle", all_walks(kKidToCandle, &CandleReport::kid_walk));
    aim("the monster walks 18 to 39 m to each candle",
        all_walks(kMonsterToCandle, &CandleReport::monster_walk));
    return missed;
}

}  // namespace candles
