#pragma once

#include <string_view>
#include <vector>

#include "candles/rules/house/checker.hpp"

// The table of C-HOUSE, beyond the counts that every `House` has. Our house and the generated ones keep to
// it. A house from a file may depart from it and still pass.
namespace candles {

struct Band {
    double low;
    double high;
    [[nodiscard]] constexpr bool holds(double value) const { return value >= low && value <= high; }
};

namespace design {
inline constexpr int kRoomWidth = 9;
inline constexpr int kRoomDepth = 7;
inline constexpr int kInnerDoors = 6;
inline constexpr int kShutDoors = 3;
inline constexpr int kVentTiles = 11;
inline constexpr int kVentMouths = 3;
inline constexpr int kCracks = 5;
inline constexpr int kBeds = 2;
inline constexpr int kTables = 2;
inline constexpr int kTilesUnderFurniture = 6;
inline constexpr Band kCrackDetour{8, 36};
inline constexpr Band kFurnitureDetour{3, 5};
inline constexpr Band kLowTiles{18, 24};
inline constexpr Band kTallTiles{9, 13};
inline constexpr Band kStartsApart{24, 34};
inline constexpr Band kKidToCandle{7, 21};
inline constexpr Band kMonsterToCandle{18, 39};

/// Three rooms by two, in reading order. With their walls and the corridor they fill the grid.
[[nodiscard]] constexpr Block room_block(int room) {
    return {4 + ((room % 3) * (kRoomWidth + 1)), 4 + ((room / 3) * (kRoomDepth + 1)), kRoomWidth, kRoomDepth};
}

[[nodiscard]] constexpr std::array<Cell, 4> corners_of(Block block) {
    return {block.cell(0), block.cell(block.width - 1), block.cell(block.area() - block.width),
            block.cell(block.area() - 1)};
}

inline constexpr std::array kCorridorCorners = corners_of(kWholeHouse.grown(-1));
}  // namespace design

/// The rows of the table that the house does not keep to.
[[nodiscard]] std::vector<std::string_view> missed_aims(const House& house, const HouseReport& report);

}  // namespace candles
