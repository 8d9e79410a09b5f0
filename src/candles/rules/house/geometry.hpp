#pragma once

#include <cstdint>

#include "candles/rules/house/house.hpp"

namespace candles {

/// The bits of `House::stopping` that are in the way of `what`.
[[nodiscard]] constexpr std::uint32_t in_the_way(ShutDoors shut, Stops what) {
    return static_cast<std::uint32_t>(what) | shut;
}

[[nodiscard]] constexpr bool blocked(const House& house, ShutDoors shut, Stops what, Cell cell) {
    return !on_map(cell) || (house.stopping[cell] & in_the_way(shut, what)) != 0;
}

[[nodiscard]] constexpr bool blocked(const House& house, ShutDoors shut, Stops what, Vec2 point) {
    return (house.stopping[cell_of(point)] & in_the_way(shut, what)) != 0;
}

/// C-TILE-1: where a circle ends up once it is pushed out of the tiles that stop `body`. Its radius must be
/// under half a tile. One that overlaps nothing comes back bit for bit.
[[nodiscard]] Vec2 pushed_out(const House& house, ShutDoors shut, Stops body, Vec2 centre, double radius);

/// C-TILE-2: whether no tile on the line stops `what`, both end tiles included. A line through the very
/// corner of a tile crosses it. The answer is the same from either end.
[[nodiscard]] bool clear_line(const House& house, ShutDoors shut, Stops what, Vec2 from, Vec2 to);

/// C-CRAWL-6: what stops the sight of a monster that stands at `eye`.
[[nodiscard]] constexpr Stops sight_from(const House& house, Vec2 eye) {
    return house.tile_at(eye) == Tile::Vent ? Stops::SightInVent : Stops::Sight;
}

/// Whether a circle can go straight from one point to another. It may brush a wall, as a body does that
/// has just been pushed out of it. Its radius must be under half a tile.
[[nodiscard]] bool fits_along(const House& house, ShutDoors shut, Stops body, Vec2 from, Vec2 to,
                              double radius);

/// Whether a circle can stand at `centre`.
[[nodiscard]] inline bool fits_at(const House& house, ShutDoors shut, Stops body, Vec2 centre,
                                  double radius) {
    return fits_along(house, shut, body, centre, centre, radius);
}

}  // namespace candles
