#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "candles/rules/house/house.hpp"

namespace candles {

/// Who walks. For all of them, doors count as open.
enum class Walker : std::uint8_t {
    Kid,
    Monster,        ///< True metres, the vent's included.
    MonsterByTime,  ///< C-MIND-1: a vent tile costs 3.0 / 1.35. Plan the monster's routes with this one.
    Count
};

/// Walks are counted in whole paces, so that they are the same everywhere: 99 / 70 is the root of 2.
using Paces = std::uint16_t;
inline constexpr int kPacesPerMetre = 70;
inline constexpr Paces kNoWalk = 0xffff;

/// No way there is 936 m: further than any walk.
[[nodiscard]] constexpr double metres_of(Paces paces) { return paces * (1.0 / kPacesPerMetre); }
inline constexpr double kUnreachable = metres_of(kNoWalk);

/// The walk from every tile to one goal.
using Field = Grid<Paces>;

/// C-TILE-6: how one walker may move through one house, 8-way and cutting no corner.
///
/// A tile that the walker cannot enter is reached by pressing up against it: from the nearest tiles that
/// it can enter, plus the straight distance. So the monster has a walk to a kid in a crack, by either
/// mouth, and to a ping inside a wall; but no walk leads through such a tile.
class Ways {
  public:
    Ways(const Grid<Tile>& tiles, Walker walker);

    [[nodiscard]] bool enters(Cell cell) const { return pace_[cell] != 0; }

    /// Fills `field` with the walk from every tile to `goal`.
    void flood(Cell goal, Field& field) const;

    /// The next tile of a shortest walk down `field`, or `from` itself where the walk ends.
    [[nodiscard]] Cell downhill(const Field& field, Cell from) const;

  private:
    /// A tile that the walker cannot enter, and one of the nearest that it can.
    struct Doorstep {
        std::uint16_t barred;
        std::uint16_t open;
        Paces apart;
    };

    void find_doorsteps(Cell barred);
    [[nodiscard]] std::span<const Doorstep> doorsteps_of(Cell cell) const;

    Grid<std::uint8_t> pace_{};   ///< The cost of crossing a tile, or 0 if it cannot be entered.
    Grid<std::uint8_t> moves_{};  ///< A bit for each of the eight steps that is allowed.
    std::vector<Doorstep> doorsteps_;
};

}  // namespace candles
