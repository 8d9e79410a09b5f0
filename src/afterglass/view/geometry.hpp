#pragma once

#include "afterglass/rules/layout.hpp"
#include "engine/pixels/geometry.hpp"

// Keep coordinates: one step is one pixel, x is the rules' own, and y runs down from the ground floor's
// boards. The keep and the Tain are both drawn upright in them.
//
//                      |  room 2  |  room 3  |    floor_row(1) = -22
//     road     | gate  |  room 0  |  room 1  |    floor_row(0) = 0
//   =n=n=n=n=n=|      crag, and the Yard at its foot    kYardRow = 16
//   ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~    kVeilRow = 20
namespace afterglass::view {

using engine::Rect;
using engine::Vec;

/// Of the Veil.
enum class Side : std::uint8_t { Keep, Tain };

inline constexpr int kWidth = 112;
inline constexpr int kStorey = 22;
inline constexpr int kRoomHeight = 20;

/// The first of the two rows of a level's floor. Feet are in the row above it.
[[nodiscard]] constexpr int floor_row(int level) { return -kStorey * level; }

/// The first of the two rows of the top floor's ceiling. The battlements stand on it.
[[nodiscard]] constexpr int roof_row(int floors) { return floor_row(floors); }

/// How far the turrets rise above the `roof_row`.
inline constexpr int kCrownHeight = 48;

/// The air in a room, 48 x 20.
[[nodiscard]] constexpr Rect room_box(int room) {
    return {static_cast<int>(kRoomStarts[room % 2]), floor_row(level_of_room(room)) - kRoomHeight,
            static_cast<int>(kRoomWidth), kRoomHeight};
}

/// All that is within the outer walls: rooms, the dividing wall, and the floors from the ground's upward.
[[nodiscard]] constexpr Rect inside_box(int floors) {
    return {static_cast<int>(kLeftWall), roof_row(floors) + 2, static_cast<int>(kRightWall - kLeftWall),
            kStorey * floors};
}

/// Where someone at a spot stands.
[[nodiscard]] constexpr Vec feet_at(Spot spot) { return {spot.x, floor_row(spot.level)}; }

/// The columns that show a stretch: those whose middles it holds.
[[nodiscard]] constexpr Rect columns_of(const Stretch& stretch) {
    const int left = engine::nearest(static_cast<float>(stretch.from));
    return {left, floor_row(stretch.level) - kRoomHeight,
            engine::nearest(static_cast<float>(stretch.to)) - left, kRoomHeight};
}

/// The Yard is a ledge quarried from the crag, under the keep, so that a phone shows it too.
inline constexpr int kYardRow = 16;
inline constexpr Rect kYard{4, 2, 104, kYardRow - 2};

/// The first row of water.
inline constexpr int kVeilRow = 20;

/// The gatehouse leans on the left wall. Its passage is level with the ground floor, and seen in section.
inline constexpr Rect kGatehouse{-22, -28, 22, 28};
inline constexpr Rect kGatePassage{-22, -15, 28, 15};
inline constexpr int kGateX = -21;        ///< The portcullis.
inline constexpr int kGateWalkRow = -24;  ///< What a lookout on the gatehouse stands on.

/// The causeway runs left from the gate. Whoever comes by it steps out of the trees at `kRoadStart`.
inline constexpr int kRoadRow = 0;
inline constexpr int kRoadStart = -120;

/// Glow and light reach no further than this. Paint has no bounds.
inline constexpr Rect kGrounds{-136, -320, 320, 320 + kVeilRow};

/// The world is the keep's coordinates, carried on under the water, where the Tain hangs upside down.
/// This leads from a side's coordinates to the world's, and back.
[[nodiscard]] constexpr Vec in_world(Side side, Vec at) {
    return side == Side::Keep ? at : Vec{at.x, (2 * kVeilRow) - at.y};
}

}  // namespace afterglass::view
