// Works out a `House` from its `Plan`.

#include <algorithm>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "candles/rules/house/plan.hpp"
#include "candles/rules/house/region.hpp"

namespace candles {
namespace {

constexpr double kCandleOffset = 0.28;
/// Where there is a choice, things face the camera.
constexpr std::array kFacings{Side::South, Side::East, Side::West, Side::North};

Block bounds_of(const std::vector<Cell>& cells) {
    Cell low = cells.front();
    Cell high = low;
    for (const Cell cell : cells) {
        low = {std::min(low.x, cell.x), std::min(low.z, cell.z)};
        high = {std::max(high.x, cell.x), std::max(high.z, cell.z)};
    }
    return {low.x, low.z, high.x - low.x + 1, high.z - low.z + 1};
}

constexpr bool is_masonry(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Door || tile == Tile::Crack || tile == Tile::Vent;
}

/// Each step gives false once it has noted a flaw.
class HouseBuilder {
  public:
    explicit HouseBuilder(const Plan& plan) : plan_(plan) { house_.tiles = tiles_of(plan); }

    std::variant<House, Flaw> build() {
        if (border() && rooms() && doors() && passages() && wardrobes() && small_things() && furniture()) {
            return house_;
        }
        return flaw_;
    }

  private:
    using Groups = std::vector<std::vector<Cell>>;

    bool fail(std::string cause, std::optional<Cell> at) {
        flaw_ = {std::move(cause), at};
        return false;
    }

    /// With too many, it points at the first that is over.
    bool counted(const Groups& found, int wanted, const std::string& what) {
        const int count = static_cast<int>(found.size());
        if (count == wanted) return true;
        return fail("a house needs " + std::to_string(wanted) + " " + what + ", but this has " +
                        std::to_string(count),
                    count > wanted ? std::optional(found[wanted].front()) : std::nullopt);
    }

    /// The tiles that show a sign, each on its own.
    [[nodiscard]] Groups showing(char shown) const {
        Groups found;
        for (const Cell cell : kWholeHouse) {
            if (plan_.signs[cell] == shown) found.push_back({cell});
        }
        return found;
    }

    [[nodiscard]] Groups groups_of(bool (*belongs)(Tile)) const {
        Groups found;
        Grid<bool> taken;
        const auto test = [&](Cell cell) { return belongs(house_.tiles[cell]); };
        for (const Cell first : kWholeHouse) {
            if (taken[first] || !test(first)) continue;
            for (const Cell cell : found.emplace_back(region_from(first, test))) taken[cell] = true;
        }
        return found;
    }

    bool border() {
        for (const Cell cell : kWholeHouse) {
            if (!kWholeHouse.grown(-1).holds(cell) && house_.tiles[cell] != Tile::Wall) {
                return fail("the border must be wall (#)", cell);
            }
            house_.stopping[cell] = stopped_by(house_.tiles[cell]);
        }
        return true;
    }

    bool rooms() {
        for (int room = 0; room < kRoomCount; ++room) {
            const std::string name = std::string("candle ") + sign::candle(room);
            const Groups found = showing(sign::candle(room));
            if (found.empty()) return fail(name + " is missing", std::nullopt);
            if (found.size() > 1) return fail(name + " is drawn twice", found[1].front());
            const Cell candle = found.front().front();
            if (house_.belongs[candle].room != kNone)
                return fail(name + " shares a room with another", candle);

            const auto region =
                region_from(candle, [&](Cell cell) { return !is_masonry(house_.tiles[cell]); });
            const Block inside = bounds_of(region);
            if (std::cmp_not_equal(region.size(), inside.area())) {
                return fail("the room of " + name + " is not a rectangle closed by walls and doors", candle);
            }
            const auto toward_wall = [](int at, int first, int size) {
                return at == first ? -1 : static_cast<int>(at == first + size - 1);
            };
            const Cell corner{toward_wall(candle.x, inside.x, inside.width),
                              toward_wall(candle.z, inside.z, inside.depth)};
            if (corner.x == 0 || corner.z == 0)
                return fail(name + " must stand in a corner of its room", candle);

            house_.rooms[room] = {inside, plan_.themes[room], plan_.floors[room]};
            house_.candles[room] =
                centre_of(candle) + Vec2{corner.x * kCandleOffset, corner.z * kCandleOffset};
            for (const Cell cell : region) house_.belongs[cell].room = static_cast<std::int8_t>(room);
        }
        return true;
    }

    [[nodiscard]] bool all_are(Block block, Tile tile) const {
        int matching = 0;
        for (const Cell cell : block) matching += static_cast<int>(house_.tiles[cell] == tile);
        return matching == block.area();
    }

    bool doors() {
        const Groups found = groups_of([](Tile tile) { return tile == Tile::Door; });
        for (const auto& door : found) {
            if (door.size() != 2) return fail("a door must be 2 tiles wide", door.front());
            if (plan_.signs[door[0]] != plan_.signs[door[1]])
                return fail("a door is half open and half shut", door[0]);
        }
        if (!counted(found, kDoorCount, "doors (// or ++)")) return false;

        for (int door = 0; door < kDoorCount; ++door) {
            const Block tiles = bounds_of(found[door]);
            const Cell first = tiles.cell(0);
            const Side through = tiles.width == 2 ? Side::North : Side::West;
            const Side along = tiles.width == 2 ? Side::West : Side::North;
            if (!all_are(tiles.beyond(along), Tile::Wall) ||
                !all_are(tiles.beyond(opposite(along)), Tile::Wall)) {
                return fail("a door needs wall at both ends", first);
            }
            if (!all_are(tiles.beyond(through), Tile::Floor) ||
                !all_are(tiles.beyond(opposite(through)), Tile::Floor)) {
                return fail("a door needs floor on both sides", first);
            }
            house_.doors[door] = {tiles,
                                  tiles.centre(),
                                  {house_.belongs[first + step_to(through)].room,
                                   house_.belongs[first - step_to(through)].room}};
            if (plan_.signs[first] == sign::kShutDoor) house_.shut_at_start |= door_bit(door);
            for (const Cell cell : tiles) {
                house_.belongs[cell].door = static_cast<std::int8_t>(door);
                house_.stopping[cell] = door_bit(door);
            }
        }
        return true;
    }

    bool passages() {
        const Groups found = groups_of(is_crawl);
        if (!counted(found, kPassageCount, "passages (cracks, vents, beds and tables)")) return false;
        for (int index = 0; index < kPassageCount; ++index) {
            Passage& passage = house_.passages[index];
            passage.kind = house_.tiles[found[index].front()];
            for (const Cell cell : found[index]) {
                if (house_.tiles[cell] != passage.kind) return fail("two kinds of passage touch", cell);
                if (passage.tiles.full())
                    return fail("a passage has over " + std::to_string(kMostPassageTiles) + " tiles", cell);
                passage.tiles.push_back(cell);
                house_.belongs[cell].passage = static_cast<std::int8_t>(index);
                for (const Cell step : kSideSteps) {
                    const Cell exit = cell + step;
                    if (!is_walkable(house_.tiles[exit]) || passage.exits.contains(exit)) continue;
                    if (passage.exits.full())
                        return fail("a passage has over " + std::to_string(kMostExits) + " exits", cell);
                    passage.exits.push_back(exit);
                }
            }
        }
        return true;
    }

    [[nodiscard]] int tiles_to_wall(Block block, Side side) const {
        int gap = 0;
        for (Cell at = block.beyond(side).cell(0); !is_masonry(house_.tiles[at]); at = at + step_to(side))
            ++gap;
        return gap;
    }

    /// Of the sides that `may_face` allows, the one that puts the nearest wall behind.
    template <class Test>
    [[nodiscard]] std::optional<Side> back_to_wall(Block block, Test may_face) const {
        std::optional<Side> best;
        int least = std::numeric_limits<int>::max();
        for (const Side side : kFacings) {
            const int gap = tiles_to_wall(block, opposite(side));
            if (gap >= least || !may_face(side)) continue;
            least = gap;
            best = side;
        }
        return best;
    }

    bool wardrobes() {
        const Groups found = showing(sign::kWardrobe);
        if (!counted(found, kWardrobeCount, "wardrobes (W)")) return false;
        for (int index = 0; index < kWardrobeCount; ++index) {
            const Cell cell = found[index].front();
            const auto opens = back_to_wall({cell.x, cell.z}, [&](Side side) {
                return house_.tiles[cell + step_to(side)] == Tile::Floor;
            });
            if (!opens) return fail("a wardrobe needs a floor tile as its front", cell);
            house_.wardrobes[index] = {cell, *opens, centre_of(cell + step_to(*opens))};
        }
        return true;
    }

    bool spots(char shown, const std::string& what, std::span<Vec2> places) {
        const Groups found = showing(shown);
        if (!counted(found, static_cast<int>(places.size()), what + " (" + shown + ")")) return false;
        for (std::size_t i = 0; i < places.size(); ++i) places[i] = centre_of(found[i].front());
        return true;
    }

    bool small_things() {
        std::array<Vec2, kCreakCount> boards{};
        if (!spots(sign::kCreak, "creaky boards", boards)) return false;
        for (int board = 0; board < kCreakCount; ++board) {
            house_.creaks[board] = cell_of(boards[board]);
            house_.belongs[house_.creaks[board]].creak = static_cast<std::int8_t>(board);
        }
        return spots(sign::kSqueaky, "squeaky toys", house_.squeakies) &&
               spots(sign::kToy, "toys", house_.toys) && spots(sign::kKid, "kid", {&house_.kid_start, 1}) &&
               spots(sign::kMonster, "monster", {&house_.monster_start, 1});
    }

    /// The largest piece that has `first` as its north-west tile. It is rubbed out of `left`.
    static Block take_piece(Grid<char>& left, Cell first, const FurnitureSpec& kind) {
        const auto goes_on = [&](Block row) {
            int matching = 0;
            for (const Cell cell : row) matching += static_cast<int>(left[cell] == kind.glyph);
            return matching == row.area();
        };
        Block piece{first.x, first.z};
        while (piece.width < kind.longest && goes_on(piece.beyond(Side::East))) ++piece.width;
        while (piece.depth < kind.longest && goes_on(piece.beyond(Side::South))) ++piece.depth;
        for (const Cell cell : piece) left[cell] = sign::kFloor;
        return piece;
    }

    /// A seat that stands free turns to the fireplace or the organ of its room.
    [[nodiscard]] std::optional<Side> toward_hearth(const Piece& seat) const {
        if (seat.kind != Furniture::Sofa && seat.kind != Furniture::Armchair && seat.kind != Furniture::Pew)
            return {};
        for (const Side side : kFacings) {
            if (tiles_to_wall(seat.tiles, side) == 0) return {};
        }
        for (const Piece& hearth : house_.furniture) {
            if (hearth.kind != Furniture::Fireplace && hearth.kind != Furniture::Organ) continue;
            if (house_.room_at(hearth.tiles.centre()) == house_.room_at(seat.tiles.centre()))
                return opposite(hearth.faces);
        }
        return {};
    }

    /// A bed has its foot at a short side. All else has its front at a long one.
    static bool can_face(const Piece& piece, Side side) {
        if (piece.tiles.width == piece.tiles.depth) return true;
        const bool long_side = is_north_or_south(side) == (piece.tiles.width > piece.tiles.depth);
        return long_side != (piece.kind == Furniture::Bed);
    }

    bool furniture() {
        Grid<char> left = plan_.signs;
        for (const Cell cell : kWholeHouse) {
            const std::optional<Furniture> kind = furniture_shown(left[cell]);
            if (!kind) continue;
            if (house_.furniture.full())
                return fail("a house holds at most " + std::to_string(kMostPieces) + " pieces of furniture",
                            cell);
            Piece piece{*kind, take_piece(left, cell, spec(*kind))};
            piece.faces = back_to_wall(piece.tiles, [&](Side side) {
                              return can_face(piece, side);
                          }).value_or(Side::South);
            house_.furniture.push_back(piece);
        }
        for (Piece& piece : house_.furniture) {
            const std::optional<Side> side = toward_hearth(piece);
            if (side && can_face(piece, *side)) piece.faces = *side;
        }
        return true;
    }

    const Plan& plan_;
    House house_;
    Flaw flaw_;
};

}  // namespace

std::variant<House, Flaw> build_house(const Plan& plan) { return HouseBuilder(plan).build(); }

}  // namespace candles
