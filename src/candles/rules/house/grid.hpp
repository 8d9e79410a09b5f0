#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "candles/rules/house/vec2.hpp"

namespace candles {

inline constexpr int kHouseWidth = 37;
inline constexpr int kHouseDepth = 23;
inline constexpr int kCellCount = kHouseWidth * kHouseDepth;

/// Where a tile lies. It spans x to x + 1 and z to z + 1.
struct Cell {
    int x = 0;
    int z = 0;
    bool operator==(const Cell&) const = default;
};

[[nodiscard]] constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.z + b.z}; }
[[nodiscard]] constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.z - b.z}; }

[[nodiscard]] constexpr bool on_map(Cell cell) {
    return cell.x >= 0 && cell.x < kHouseWidth && cell.z >= 0 && cell.z < kHouseDepth;
}

/// C-TILE-3: the tile under a point. A point off the map gets the nearest tile of the solid border.
[[nodiscard]] constexpr Cell cell_of(Vec2 point) {
    const auto along = [](double metres, int tiles) {
        return metres >= tiles ? tiles - 1 : metres > 0 ? static_cast<int>(metres) : 0;
    };
    return {along(point.x, kHouseWidth), along(point.z, kHouseDepth)};
}

/// The nearest point that is `margin` or more inside the map. What is not a number goes to the near edge.
[[nodiscard]] constexpr Vec2 kept_inside(Vec2 point, double margin) {
    const auto along = [margin](double metres, int tiles) {
        return metres > margin ? std::min(metres, tiles - margin) : margin;
    };
    return {along(point.x, kHouseWidth), along(point.z, kHouseDepth)};
}

[[nodiscard]] constexpr Vec2 centre_of(Cell cell) { return {cell.x + 0.5, cell.z + 0.5}; }

/// Cells are numbered in reading order.
[[nodiscard]] constexpr int index_of(Cell cell) { return (cell.z * kHouseWidth) + cell.x; }
[[nodiscard]] constexpr Cell cell_numbered(int index) { return {index % kHouseWidth, index / kHouseWidth}; }

enum class Side : std::uint8_t { North, East, South, West, Count };

/// One step to each `Side`.
inline constexpr std::array<Cell, 4> kSideSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

[[nodiscard]] constexpr Cell step_to(Side side) { return kSideSteps[static_cast<std::size_t>(side)]; }

[[nodiscard]] constexpr Side opposite(Side side) {
    return static_cast<Side>((static_cast<int>(side) + 2) % 4);
}

[[nodiscard]] constexpr bool is_north_or_south(Side side) {
    return side == Side::North || side == Side::South;
}

/// A rectangle of whole tiles, from its north-west one. A loop over it gives them in reading order.
struct Block {
    int x = 0;
    int z = 0;
    int width = 1;
    int depth = 1;

    [[nodiscard]] constexpr Vec2 low() const { return {1.0 * x, 1.0 * z}; }
    [[nodiscard]] constexpr Vec2 high() const { return {1.0 * (x + width), 1.0 * (z + depth)}; }
    [[nodiscard]] constexpr Vec2 centre() const { return (low() + high()) * 0.5; }
    [[nodiscard]] constexpr int area() const { return width * depth; }

    [[nodiscard]] constexpr Block grown(int tiles) const {
        return {x - tiles, z - tiles, width + (2 * tiles), depth + (2 * tiles)};
    }

    /// The row of tiles just outside one side.
    [[nodiscard]] constexpr Block beyond(Side side) const {
        switch (side) {
            case Side::North: return {x, z - 1, width, 1};
            case Side::East: return {x + width, z, 1, depth};
            case Side::South: return {x, z + depth, width, 1};
            default: return {x - 1, z, 1, depth};
        }
    }

    struct Reader {
        Cell at;
        int west;
        int east;
        constexpr Cell operator*() const { return at; }
        constexpr void operator++() { at = at.x < east ? Cell{at.x + 1, at.z} : Cell{west, at.z + 1}; }
        constexpr bool operator==(const Reader& other) const { return at.z == other.at.z; }
    };
    [[nodiscard]] constexpr Reader begin() const { return {{x, z}, x, x + width - 1}; }
    [[nodiscard]] constexpr Reader end() const { return {{x, z + depth}, x, x + width - 1}; }

    /// Its tiles in reading order, from 0 up to `area()`.
    [[nodiscard]] constexpr Cell cell(int index) const { return {x + (index % width), z + (index / width)}; }

    [[nodiscard]] constexpr bool holds(Cell at) const {
        return at.x >= x && at.x < x + width && at.z >= z && at.z < z + depth;
    }

    /// With a square round `point`; to touch is not to overlap.
    [[nodiscard]] constexpr bool overlaps(Vec2 point, double half_size) const {
        return point.x + half_size > low().x && point.x - half_size < high().x &&
               point.z + half_size > low().z && point.z - half_size < high().z;
    }

    bool operator==(const Block&) const = default;
};

inline constexpr Block kWholeHouse{0, 0, kHouseWidth, kHouseDepth};

/// One value for each tile. The cell must be on the map.
template <class Value>
struct Grid {
    std::array<Value, kCellCount> values{};

    [[nodiscard]] constexpr Value& operator[](Cell cell) { return values[index_of(cell)]; }
    [[nodiscard]] constexpr const Value& operator[](Cell cell) const { return values[index_of(cell)]; }

    bool operator==(const Grid&) const = default;
};

}  // namespace candles
