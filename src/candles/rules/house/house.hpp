#pragma once

#include <array>
#include <cstdint>

#include "candles/rules/house/decor.hpp"
#include "candles/rules/house/grid.hpp"
#include "candles/rules/house/tile.hpp"
#include "core/fixed_list.hpp"

namespace candles {

// C-HOUSE: every house has exactly these, since they fix the network's row.
inline constexpr int kRoomCount = 6;
inline constexpr int kCandleCount = kRoomCount;
inline constexpr int kDoorCount = 11;
inline constexpr int kWardrobeCount = 3;
inline constexpr int kPassageCount = 10;
inline constexpr int kCreakCount = 12;
inline constexpr int kSqueakyCount = 5;
inline constexpr int kToyCount = 7;

inline constexpr int kMostPassageTiles = 16;
inline constexpr int kMostExits = 16;
inline constexpr int kMostPieces = 64;

/// No room, door, passage or board.
inline constexpr int kNone = -1;

struct Room {
    Block inside{};
    Theme theme{};
    Flooring floor{};
    bool operator==(const Room&) const = default;
};

struct Doorway {
    Block tiles{};  ///< 2 by 1, or 1 by 2.
    Vec2 centre{};
    std::array<int, 2> joins{};  ///< The room to its north or west, then the other. `kNone` is the corridor.
    bool operator==(const Doorway&) const = default;
};

struct Wardrobe {
    Cell cell{};
    Side opens{};
    Vec2 front{};  ///< The centre of the floor tile before it.
    bool operator==(const Wardrobe&) const = default;
};

/// C-TILE-4: crawl tiles that hang together, and the walkable tiles beside them.
struct Passage {
    Tile kind{};
    core::FixedList<Cell, kMostPassageTiles> tiles{};
    core::FixedList<Cell, kMostExits> exits{};
    bool operator==(const Passage&) const = default;
};

struct Piece {
    Furniture kind{};
    Block tiles{};
    Side faces{};  ///< Away from the wall at its back, or else into the room.
    bool operator==(const Piece&) const = default;
};

/// What the tile of a cell belongs to.
struct Belonging {
    std::int8_t room = kNone;
    std::int8_t door = kNone;
    std::int8_t passage = kNone;
    std::int8_t creak = kNone;
    bool operator==(const Belonging&) const = default;
};

/// All of a house that no game changes. Its border is wall. Candle `i` stands in room `i`, and the other
/// lists are in reading order. Get one from `our_house`, `generate_house` or `read_house`.
struct House {
    Grid<Tile> tiles{};
    Grid<std::uint32_t> stopping{};  ///< `stopped_by` each tile, or a doorway's `door_bit`.
    Grid<Belonging> belongs{};

    std::array<Room, kRoomCount> rooms{};
    std::array<Vec2, kCandleCount> candles{};
    std::array<Doorway, kDoorCount> doors{};
    ShutDoors shut_at_start = kAllOpen;
    std::array<Wardrobe, kWardrobeCount> wardrobes{};
    std::array<Passage, kPassageCount> passages{};
    std::array<Cell, kCreakCount> creaks{};
    std::array<Vec2, kSqueakyCount> squeakies{};
    std::array<Vec2, kToyCount> toys{};
    Vec2 kid_start{};
    Vec2 monster_start{};
    core::FixedList<Piece, kMostPieces> furniture{};

    [[nodiscard]] constexpr Tile tile_at(Cell cell) const { return on_map(cell) ? tiles[cell] : Tile::Wall; }
    [[nodiscard]] constexpr Tile tile_at(Vec2 point) const { return tiles[cell_of(point)]; }

    // Each of these is an index into its list, or `kNone`.
    [[nodiscard]] constexpr int room_at(Vec2 point) const { return belongs[cell_of(point)].room; }
    [[nodiscard]] constexpr int door_at(Vec2 point) const { return belongs[cell_of(point)].door; }
    [[nodiscard]] constexpr int passage_at(Vec2 point) const { return belongs[cell_of(point)].passage; }
    [[nodiscard]] constexpr int creak_at(Vec2 point) const { return belongs[cell_of(point)].creak; }

    bool operator==(const House&) const = default;
};

/// The authored house.
[[nodiscard]] const House& our_house();

}  // namespace candles
