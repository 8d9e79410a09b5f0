#include "candles/view/scenery/scenery.hpp"

#include "candles/rules/house/geometry.hpp"
#include "candles/view/models/models.hpp"
#include "candles/view/scenery/doors.hpp"
#include "candles/view/scenery/parts.hpp"

namespace candles::view {
namespace {

void add_piece(const Builder& b, const Piece& piece) {
    const bool lengthwise = is_north_or_south(piece.faces);
    const Block& tiles = piece.tiles;
    models::add_furniture(b.at(raised(tiles.centre()), yaw_to(piece.faces)), piece.kind,
                          real(lengthwise ? tiles.width : tiles.depth),
                          real(lengthwise ? tiles.depth : tiles.width), index_of(tiles.cell(0)));
}

void add_furnishings(Builder b, const House& house, Cell cell) {
    b.tag(cell.x, cell.z);
    if (house.tiles[cell] != Tile::Wall) models::add_dressing(b, house, cell);
    for (const Piece& piece : house.furniture) {
        if (piece.tiles.cell(0) == cell) add_piece(b, piece);
    }
    for (const Vec2 candle : house.candles) {
        if (cell_of(candle) == cell) add_candle(b, candle);
    }
}

void add_fabric(Builder b, const House& house, Cell cell) {
    b.tag(cell.x, cell.z);
    const Tile tile = house.tiles[cell];
    if (tile == Tile::Wall) {
        add_wall(b, house, cell);
        return;
    }
    add_floor(b, house, cell);
    if (tile == Tile::Crack) add_crack(b, house, cell);
    if (tile == Tile::Vent) add_vent(b, house, cell);
    for (const Doorway& door : house.doors) {
        if (door.tiles.cell(0) == cell) add_doorway(b, door);
    }
}

// Makes a chunk of all that was added since the last one.
void close_chunk(Scenery& scenery, Block tiles, bool furnishing = false) {
    const auto& [vertices, indices] = scenery.fixed;
    const int first = scenery.chunks.empty()
                          ? 0
                          : scenery.chunks.back().indices.first + scenery.chunks.back().indices.count;
    Chunk chunk{
        {first, static_cast<int>(indices.size()) - first}, vec3(1e6F), vec3(-1e6F), tiles, furnishing};
    for (std::size_t i = first; i < indices.size(); ++i) {
        chunk.low = min(chunk.low, vertices[indices[i]].position);
        chunk.high = max(chunk.high, vertices[indices[i]].position);
    }
    if (chunk.indices.count > 0) scenery.chunks.push_back(chunk);
}

// The tiles that a candle could light with every door open, and those beside them.
Grid<bool> reach_of(const House& house, int candle) {
    constexpr double kFarthest = 14;
    const Vec2 flame = house.candles[candle];
    Grid<bool> reached{};
    for (const Cell cell : kWholeHouse.grown(-1)) {
        bool lit = house.rooms[candle].inside.holds(cell);
        for (const Cell quarter : Block{0, 0, 2, 2}) {
            const Vec2 point{cell.x + 0.05 + (0.9 * quarter.x), cell.z + 0.05 + (0.9 * quarter.z)};
            lit = lit || (within(flame, point, kFarthest) &&
                          clear_line(house, kAllOpen, Stops::Sight, flame, point));
        }
        for (const Cell beside : Block{cell.x, cell.z}.grown(1)) reached[beside] = reached[beside] || lit;
    }
    return reached;
}

// Repeats, of the first `count` indices, the triangles within a candle's reach that face it.
Indices add_casters(engine::mesh::Mesh& mesh, int count, const Grid<bool>& near_light, Vec2 flame) {
    const int first = static_cast<int>(mesh.indices.size());
    for (int i = 0; i < count; i += 3) {
        const std::array corners{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
        const auto& [x, z] = mesh.vertices[corners[0]].tag;
        const vec3 a = mesh.vertices[corners[0]].position;
        const vec3 b = mesh.vertices[corners[1]].position;
        const vec3 c = mesh.vertices[corners[2]].position;
        if (!near_light[{x, z}] || std::max({a.y, b.y, c.y}) < 0.02F) continue;
        if (dot(cross(b - a, c - a), raised(flame, kFlameHeight) - a) <= 0) continue;
        mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
    }
    return {first, static_cast<int>(mesh.indices.size()) - first};
}

}  // namespace

Scenery build_scenery(const House& house) {
    // In the usual house, four chunks make a room.
    constexpr std::array kColumns{0, 8, 13, 18, 23, 28, kHouseWidth};
    constexpr std::array kRows{0, 7, 11, 16, kHouseDepth};
    Scenery scenery;
    const Builder b(scenery.fixed);
    for (std::size_t row = kRows.size() - 1; row > 0; --row) {
        for (std::size_t column = 1; column < kColumns.size(); ++column) {
            const Cell first{kColumns[column - 1], kRows[row - 1]};
            const Block tiles{first.x, first.z, kColumns[column] - first.x, kRows[row] - first.z};
            for (const Cell cell : tiles) add_furnishings(b, house, cell);
            close_chunk(scenery, tiles, true);
            for (int i = tiles.area() - 1; i >= 0; --i) add_fabric(b, house, tiles.cell(i));
            close_chunk(scenery, tiles);
        }
    }
    const int of_house = static_cast<int>(scenery.fixed.indices.size());
    add_table(b);
    close_chunk(scenery, {0, 0, 0, 0});
    for (int i = 0; i < kCandleCount; ++i) {
        const Grid<bool> reached = reach_of(house, i);
        scenery.casters[i] = add_casters(scenery.fixed, of_house, reached, house.candles[i]);
        for (Chunk& chunk : scenery.chunks) {
            for (const Cell cell : chunk.tiles) chunk.lamps |= reached[cell] ? 1U << i : 0;
        }
    }
    add_door_leaves(Builder(scenery.doors), house);
    return scenery;
}

}  // namespace candles::view
