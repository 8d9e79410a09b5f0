#include <cstdlib>

#include "candles/rules/house/generating/draft.hpp"
#include "candles/rules/house/walking.hpp"
#include "core/per_enum.hpp"

namespace candles::generating {
namespace {

/// Narrower than the design's, since furniture lengthens a walk.
constexpr Band kBareCrackDetour{9, 33};
constexpr int kMostCracksInRoom = 2;

/// Counted in from the border.
enum Ring : std::uint8_t { kOuterLane = 1, kInnerLane, kRoomWalls, kRoomFloors };

struct Wall {
    int room;
    Side side;
    int beyond;  ///< A room, or `kNone` for the corridor.

    [[nodiscard]] Block tiles() const { return design::room_block(room).beyond(side); }
    [[nodiscard]] bool bounds(int some_room) const { return room == some_room || beyond == some_room; }
};

std::vector<Wall> walls_of_rooms(bool inner) {
    std::vector<Wall> walls;
    for (const int room : kEveryRoom) {
        for (const Side side : core::every<Side>()) {
            Wall wall{room, side, kNone};
            for (const int other : kEveryRoom) {
                if (design::room_block(other).holds(wall.tiles().cell(0) + step_to(side)))
                    wall.beyond = other;
            }
            if (inner ? wall.beyond > room : wall.beyond == kNone) walls.push_back(wall);
        }
    }
    return walls;
}

void draw_bare_walls(Draft& draft) {
    draft.draw(kWholeHouse, sign::kWall);
    draft.draw(kWholeHouse.grown(-kOuterLane), sign::kFloor);
    draft.draw(kWholeHouse.grown(-kRoomWalls), sign::kWall);
    for (const int room : kEveryRoom) draft.draw(design::room_block(room), sign::kFloor);
}

constexpr int kLaneAcross = kHouseWidth - 3;
constexpr int kLaneDown = kHouseDepth - 3;
constexpr int kLaneLength = 2 * (kLaneAcross + kLaneDown);

/// The tile of a ring that is nearest to the outer lane, so many steps clockwise from its north-west corner.
Cell round_the_house(int steps, Ring ring) {
    constexpr int kHalf = kLaneLength / 2;
    const int along = steps % kHalf;
    Cell cell{1 + std::min(along, kLaneAcross), 1 + std::max(0, along - kLaneAcross)};
    if (steps % kLaneLength >= kHalf) cell = Cell{kHouseWidth - 1, kHouseDepth - 1} - cell;
    return {std::clamp<int>(cell.x, ring, kHouseWidth - 1 - ring),
            std::clamp<int>(cell.z, ring, kHouseDepth - 1 - ring)};
}

/// Whether the outer lane is clear of the corridor's corners there.
bool runs_straight(int steps) {
    const Cell inward = round_the_house(steps, kRoomFloors) - round_the_house(steps, kOuterLane);
    return inward.x == 0 || inward.z == 0;
}

/// Walls up a stretch of corridor. The vent takes either lane through it, may change lanes once, and sends a
/// branch into a room.
bool draw_vent(Draft& draft, core::Random& random) {
    const int first = random.between(0, kLaneLength - 1);
    const int last = first + random.between(7, 9);
    const int branch = random.between(first + 1, last - 1);
    const int change = random.chance(0.5) ? random.between(first + 2, last - 2) : last + 2;
    const bool starts_outside = random.chance(0.5);
    if (std::abs(branch - change) < 2 ||
        !std::ranges::all_of(std::array{first, last, branch, change}, runs_straight))
        return false;

    for (int steps = first; steps <= last; ++steps) {
        for (const Ring lane : {kOuterLane, kInnerLane}) {
            const bool taken =
                steps == change || (lane == kOuterLane) == (starts_outside == (steps < change));
            draft.draw(round_the_house(steps, lane), taken ? sign::kVent : sign::kWall);
        }
    }
    for (const Ring ring : {kInnerLane, kRoomWalls}) draft.draw(round_the_house(branch, ring), sign::kVent);
    const Cell mouth = round_the_house(branch, kRoomFloors);
    draft.keep_clear(round_about(mouth, 1));
    constexpr int kFloorRoundMouth = 6;  // Fewer in a corner, or at the end of a wall.
    return std::ranges::count(draft.plan.signs.values, sign::kVent) == design::kVentTiles &&
           draft.tiles[mouth] == Tile::Floor && draft.count(round_about(mouth, 1), ".") == kFloorRoundMouth;
}

/// A block with so many more tiles on both sides of a wall.
Block through_wall(Block opening, const Wall& wall, int tiles) {
    return is_north_or_south(wall.side) ? Block{opening.x, opening.z - tiles, opening.width, 1 + (2 * tiles)}
                                        : Block{opening.x - tiles, opening.z, 1 + (2 * tiles), opening.depth};
}

/// Where a wall can be pierced: away from its ends and its other openings, with floor on both sides.
std::vector<Block> openings_in(const Draft& draft, const Wall& wall, int width) {
    std::vector<Block> openings;
    for (int along = 1; along + width < wall.tiles().area(); ++along) {
        const Cell first = wall.tiles().cell(along);
        const Block opening = is_north_or_south(wall.side) ? Block{first.x, first.z, width, 1}
                                                           : Block{first.x, first.z, 1, width};
        if (draft.count(opening.grown(1), "#") == width + 2 &&
            draft.count(opening.grown(1), ".") == 2 * (width + 2)) {
            openings.push_back(opening);
        }
    }
    return openings;
}

/// The walls that get a door: all but one of the inner ones, and an outer one in each of five rooms.
std::vector<Wall> walls_for_doors(core::Random& random, const std::vector<Wall>& inner) {
    std::vector<Wall> walls(inner.begin(), inner.begin() + design::kInnerDoors);
    std::array<bool, kRoomCount> opened{};
    for (const Wall& wall : shuffled(random, walls_of_rooms(false))) {
        if (walls.size() < kDoorCount && !std::exchange(opened[wall.room], true)) walls.push_back(wall);
    }
    return shuffled(random, walls);
}

bool draw_doors(Draft& draft, core::Random& random, const std::vector<Wall>& walls) {
    for (const int room : kEveryRoom) {
        if (std::ranges::count_if(walls, [&](const Wall& wall) { return wall.bounds(room); }) < 2)
            return false;
    }
    int drawn = 0;
    for (const Wall& wall : walls) {
        const std::optional<Block> door = one_of(random, openings_in(draft, wall, 2));
        if (!door) return false;
        draft.draw(*door, drawn++ < design::kShutDoors ? sign::kShutDoor : sign::kOpenDoor);
        draft.keep_clear(through_wall(*door, wall, 1));
    }
    return true;
}

/// The one inner wall without a door is tried first.
bool draw_cracks(Draft& draft, core::Random& random, const std::vector<Wall>& inner) {
    std::vector<Wall> walls = walls_of_rooms(false);
    walls.insert(walls.end(), inner.begin(), inner.end() - 1);
    walls = shuffled(random, walls);
    walls.insert(walls.begin(), inner.back());

    const Ways ways(draft.tiles, Walker::Monster);
    Field walks;
    const auto crowded = [&](int room) {
        return room != kNone && draft.count(design::room_block(room).grown(1), "%") == kMostCracksInRoom;
    };
    int drawn = 0;
    for (const Wall& wall : walls) {
        const std::optional<Block> crack = one_of(random, openings_in(draft, wall, 1));
        if (!crack || crowded(wall.room) || crowded(wall.beyond)) continue;
        const Block crawl = through_wall(*crack, wall, 1);
        ways.flood(crawl.cell(0), walks);
        if (!kBareCrackDetour.holds(metres_of(walks[crawl.cell(2)]) - 2)) continue;
        draft.draw(*crack, sign::kCrack);
        draft.keep_clear(crawl);
        if (++drawn == design::kCracks) return true;
    }
    return false;
}

}  // namespace

bool draw_shell(Draft& draft, core::Random& random) {
    Draft bare;
    draw_bare_walls(bare);
    do {
        draft = bare;
    } while (!draw_vent(draft, random));
    const std::vector<Wall> inner = shuffled(random, walls_of_rooms(true));
    const std::vector<Wall> with_doors = walls_for_doors(random, inner);
    return draw_doors(draft, random, with_doors) && draw_cracks(draft, random, inner);
}

}  // namespace candles::generating
