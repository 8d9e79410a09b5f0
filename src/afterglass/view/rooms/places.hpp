#pragma once

#include <array>

#include "afterglass/rules/vocabulary.hpp"

// Where the furniture leaves places for the figures, in steps from a room's left edge and rows above its
// floor.
namespace afterglass::view::rooms {

/// A room on the right is a mirror image, so that its ladder meets the same furniture. The Crypt never is.
[[nodiscard]] constexpr bool is_mirrored(RoomKind kind, int room) {
    return room % 2 == 1 && kind != RoomKind::Crypt;
}

/// The middles of the Crypt's slabs, which are 11 wide.
inline constexpr std::array kSlabs{6, 18, 30};
inline constexpr int kSlabHeight = 4;

/// The middles of an Infirmary's beds.
inline constexpr std::array kSickBeds{9, 39};
inline constexpr int kSickBedHeight = 4;

}  // namespace afterglass::view::rooms
