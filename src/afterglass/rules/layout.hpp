#pragma once

#include <array>

#include "afterglass/rules/vocabulary.hpp"

// Where things are (A-KEEP-1 to A-KEEP-4), in steps. Whatever comes in pairs has its left one first.
namespace afterglass {

inline constexpr int kMostFloors = 11;
inline constexpr int kMostRooms = 2 * kMostFloors;
inline constexpr int kMostStairs = 2 * (kMostFloors - 1);

inline constexpr double kKeepWidth = 112;
inline constexpr double kRoomWidth = 48;

/// A place in the Tain. Level 0 is next to the Veil, and the highest is the Deep.
struct Spot {
    int level = 0;
    double x = 0;
    bool operator==(const Spot&) const = default;
};

[[nodiscard]] constexpr double apart(double a, double b) { return a < b ? b - a : a - b; }

/// Whether two spots are on one level, and no further apart than `range`.
[[nodiscard]] constexpr bool within(Spot a, Spot b, double range) {
    return a.level == b.level && at_most(apart(a.x, b.x), range);
}

/// A piece of one level, its ends included.
struct Stretch {
    int level = 0;
    double from = 0;
    double to = 0;

    [[nodiscard]] constexpr double middle() const { return (from + to) / 2; }
    [[nodiscard]] constexpr double width() const { return to - from; }
    [[nodiscard]] constexpr bool holds(Spot spot, double margin = 0) const {
        return spot.level == level && at_least(spot.x, from - margin) && at_most(spot.x, to + margin);
    }
    bool operator==(const Stretch&) const = default;
};

// A room's index is twice its level, plus 1 on the right.

inline constexpr std::array<double, 2> kRoomStarts{6, 58};
inline constexpr double kLeftWall = kRoomStarts[0];
inline constexpr double kRightWall = kRoomStarts[1] + kRoomWidth;

/// The Crypt, whose twin is the Waking Room.
inline constexpr int kWakingRoom = 1;

[[nodiscard]] constexpr int level_of_room(int room) { return room / 2; }

[[nodiscard]] constexpr Stretch floor_of(int room) {
    return {level_of_room(room), kRoomStarts[room % 2], kRoomStarts[room % 2] + kRoomWidth};
}

[[nodiscard]] constexpr Spot middle_of(int room) { return {level_of_room(room), floor_of(room).middle()}; }

/// `kNone` in a wall. The level is not checked.
[[nodiscard]] constexpr int room_at(Spot spot) {
    const int side = spot.x >= kRoomStarts[1] ? 1 : 0;
    const bool inside = spot.x >= kRoomStarts[side] && spot.x < kRoomStarts[side] + kRoomWidth;
    return inside ? (2 * spot.level) + side : kNone;
}

// Stairs 2L and 2L + 1 join level L, their head, to level L + 1, their foot.

inline constexpr std::array<double, kMostStairs> kStairX{16, 96,  40, 72, 24, 88,  8,  104, 52, 60,
                                                         10, 102, 50, 62, 8,  104, 52, 60,  10, 102};

[[nodiscard]] constexpr int stair_count(int floors) { return 2 * (floors - 1); }
[[nodiscard]] constexpr Spot head_of(int stair) { return {stair / 2, kStairX[stair]}; }
[[nodiscard]] constexpr Spot foot_of(int stair) { return {(stair / 2) + 1, kStairX[stair]}; }

/// Where a stair leads, from the level of one of its ends.
[[nodiscard]] constexpr Spot far_end(int stair, int level) {
    return level == stair / 2 ? foot_of(stair) : head_of(stair);
}

inline constexpr std::array<double, 2> kRiftX{12, 100};
inline constexpr std::array<Spot, 2> kVeilMirrors{{{0, 30}, {0, 82}}};

[[nodiscard]] constexpr Spot rift_spot(int floors, int side) { return {floors - 1, kRiftX[side]}; }

[[nodiscard]] constexpr Spot line_spot(int floors, int side) {
    constexpr std::array<double, 2> kOnOneFloor{21, 91};
    return floors > 1 ? foot_of(side) : Spot{0, kOnOneFloor[side]};
}

/// `steps` from a spot toward the dividing wall.
[[nodiscard]] constexpr Spot inward_of(Spot spot, double steps) {
    return {spot.level, spot.x < kKeepWidth / 2 ? spot.x + steps : spot.x - steps};
}

}  // namespace afterglass
