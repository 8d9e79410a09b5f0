// What lies on the floor: the starts, the candles, the boards and the toys.

#include "candles/rules/house/generating/draft.hpp"
#include "candles/rules/house/walking.hpp"

namespace candles::generating {
namespace {

constexpr int kKidStartTries = 6;
/// Room left in the design's bands for the furniture to lengthen a walk.
constexpr double kFurnitureSlack = 1;
constexpr int kCandlesApart = 3;
constexpr int kCorridorBoardsApart = 6;

bool holds_with_slack(Band band, Paces walk) {
    return Band{band.low, band.high - kFurnitureSlack}.holds(metres_of(walk));
}

/// Each candle gets a corner that is away from the doors, with a clear lane along both its walls.
bool place_candles(Draft& draft, core::Random& random, const Field& kid, const Field& monster) {
    for (const int room : kEveryRoom) {
        const Block inside = design::room_block(room);
        std::vector<Cell> corners;
        for (const Cell corner : design::corners_of(inside)) {
            if (holds_with_slack(design::kKidToCandle, kid[corner]) &&
                holds_with_slack(design::kMonsterToCandle, monster[corner]) &&
                draft.count(round_about(corner, 1), "/+") == 0 &&
                draft.count(round_about(corner, kCandlesApart), "123456") == 0) {
                corners.push_back(corner);
            }
        }
        const std::optional<Cell> candle = one_of(random, corners);
        if (!candle) return false;
        draft.draw(*candle, sign::candle(room));
        for (const Cell cell : inside) {
            if (distance_squared(centre_of(cell), centre_of(*candle)) <= 4 ||
                (round_about(*candle, 3).holds(cell) && (cell.x == candle->x || cell.z == candle->z))) {
                draft.kept_clear[cell] = true;
            }
        }
    }
    return true;
}

/// Draws a sign on a bare tile that `suits`, with nothing else that lies on the floor beside it.
template <class Test>
bool drop(Draft& draft, core::Random& random, char shown, Block area, Test suits) {
    std::vector<Cell> spots;
    for (const Cell cell : area) {
        if (draft.plan.signs[cell] == sign::kFloor && suits(cell) &&
            draft.count(round_about(cell, 1), "~!oKMW%=123456") == 0) {
            spots.push_back(cell);
        }
    }
    const std::optional<Cell> spot = one_of(random, spots);
    if (spot) draft.draw(*spot, shown);
    return spot.has_value();
}

}  // namespace

bool place_starts_and_candles(Draft& draft, core::Random& random) {
    const Ways kid_ways(draft.tiles, Walker::Kid);
    const Ways monster_ways(draft.tiles, Walker::Monster);
    Field kid;
    Field monster;
    for (const Cell lair : shuffled(random, design::kCorridorCorners)) {
        if (draft.tiles[lair] != Tile::Floor) continue;
        monster_ways.flood(lair, monster);
        std::vector<Cell> starts;
        for (const int room : {1, 4}) {
            for (const Cell cell : design::room_block(room).grown(-1)) {
                if (holds_with_slack(design::kStartsApart, monster[cell])) starts.push_back(cell);
            }
        }
        for (int tries = 0; tries < kKidStartTries && !starts.empty(); ++tries) {
            const Cell start = *one_of(random, starts);
            kid_ways.flood(start, kid);
            Draft tried = draft;
            if (!place_candles(tried, random, kid, monster)) continue;
            draft = tried;
            draft.draw(lair, sign::kMonster);
            draft.draw(start, sign::kKid);
            return true;
        }
    }
    return false;
}

// A board lies near a door and a squeaky toy in the open, where a kid in a hurry will tread on them.
bool scatter_small_things(Draft& draft, core::Random& random) {
    const auto anywhere = [](Cell) { return true; };
    const auto near_door = [&](Cell cell) { return draft.count(round_about(cell, 2), "/+") >= 2; };
    const auto in_corridor = [](Cell cell) { return !kWholeHouse.grown(-3).holds(cell); };
    const auto lonely_in_corridor = [&](Cell cell) {
        return in_corridor(cell) && draft.count(round_about(cell, kCorridorBoardsApart), "~") == 0;
    };
    for (int board = kRoomCount; board < kCreakCount; ++board) {
        if (!drop(draft, random, sign::kCreak, kWholeHouse, lonely_in_corridor)) return false;
    }
    int squeakies = 1;
    for (const int room : shuffled(random, kEveryRoom)) {
        const Block inside = design::room_block(room);
        if (!drop(draft, random, sign::kCreak, inside, near_door) ||
            !drop(draft, random, sign::kToy, inside, anywhere))
            return false;
        if (squeakies++ < kSqueakyCount && !drop(draft, random, sign::kSqueaky, inside.grown(-1), anywhere))
            return false;
    }
    return drop(draft, random, sign::kToy, kWholeHouse, in_corridor) &&
           drop(draft, random, sign::kSqueaky, kWholeHouse, in_corridor);
}

}  // namespace candles::generating
