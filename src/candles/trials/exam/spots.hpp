#pragma once

#include <string>
#include <vector>

#include "candles/trials/exam/marker.hpp"

// Where in a house a moment might be staged. Doors count as open.
namespace candles::trials::exam {

/// Where the kid begins, and what it faces.
struct Spot {
    Vec2 at{};
    Vec2 to{};
    Vec2 monster{};  ///< For a moment that is about the monster.

    [[nodiscard]] Vec2 way() const { return unit(to - at, kNorth); }
};

using Spots = std::vector<Spot>;

/// An area is a room, or `kNone` for the corridor.
inline constexpr std::array kAreas{0, 1, 2, 3, 4, 5, kNone};

/// "door-3" for door 2: ids count from 1, as the candles of a house file do.
[[nodiscard]] std::string numbered(std::string_view kind, int id);
[[nodiscard]] std::string area_name(int area);

[[nodiscard]] constexpr Vec2 way_of(Cell step) { return {1.0 * step.x, 1.0 * step.z}; }
[[nodiscard]] constexpr Vec2 way_of(Side side) { return way_of(step_to(side)); }
/// A quarter turn.
[[nodiscard]] constexpr Vec2 across(Vec2 way) { return {-way.z, way.x}; }

/// The centres of an area's floor tiles.
[[nodiscard]] std::vector<Vec2> floor_of(const House& house, int area);

/// Whether a body can go straight there, upright and brushing nothing.
[[nodiscard]] bool is_lane(const House& house, Body body, Vec2 from, Vec2 to);

/// The straight runs of so many metres within an area, from the centre of a tile in any of eight ways.
[[nodiscard]] Spots lanes_in(const House& house, int area, Body body, double metres);

/// The spots so many metres from a point, in any of eight ways, with a lane to it and `beyond`.
[[nodiscard]] Spots lanes_to(const House& house, Vec2 point, double metres, double beyond = 0);

}  // namespace candles::trials::exam
