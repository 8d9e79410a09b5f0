#pragma once

#include <array>

// What the figures lie on, in steps from a room's left edge and rows above its floor.
namespace afterglass::view::rooms {

/// The middles of the Crypt's slabs, which are 11 wide.
inline constexpr std::array kSlabs{6, 18, 30};
inline constexpr int kSlabHeight = 4;

/// The middles of an Infirmary's beds.
inline constexpr std::array kSickBeds{9, 39};
inline constexpr int kSickBedHeight = 4;

}  // namespace afterglass::view::rooms
