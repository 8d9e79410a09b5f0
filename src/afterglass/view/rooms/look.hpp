#pragma once

#include "afterglass/view/geometry.hpp"
#include "engine/pixels/surface.hpp"

namespace afterglass::view::rooms {

/// A room's air, from its own corner.
inline constexpr Rect kAir{0, 0, static_cast<int>(kRoomWidth), kRoomHeight};

/// How much of a store shows, from none to `kFullStock`.
inline constexpr int kFullStock = 5;

/// All that the still part of a room's picture depends on.
struct Look {
    RoomKind kind = RoomKind::BareHall;
    bool twin = false;
    bool mirrored = false;
    int copy = 0;   ///< How many rooms of its kind were built before it.
    int stock = 0;  ///< Of the store that it makes or keeps.
    bool scorched = false;
    bool haunted = false;
    bool broken = false;

    /// Every other room of a kind has some other things in it.
    [[nodiscard]] constexpr bool second() const { return copy % 2 == 1; }
    bool operator==(const Look&) const = default;
};

/// The wall and the furniture.
[[nodiscard]] engine::Surface paint_still(const Look& look);

}  // namespace afterglass::view::rooms
