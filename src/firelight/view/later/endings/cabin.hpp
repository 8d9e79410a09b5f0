#pragma once

#include "firelight/view/later/endings/grade.hpp"

// The plates of the cabin.
namespace firelight::view::endings {

// From across the clearing, as on the title screen. These places are in the plate's own pixels.
[[nodiscard]] Sprite cabin_plate();
inline constexpr Rect kCabinWindow{26, 40, 15, 12};
inline constexpr Rect kCabinDoor{55, 39, 14, 25};
inline constexpr Vec kCabinChimney{25, 3};

// From an arm's length.
[[nodiscard]] Sprite log_wall_plate();
[[nodiscard]] Sprite door_plate();  // clawed, and printed with her hands
[[nodiscard]] Sprite post_plate();
[[nodiscard]] Sprite eave_plate();

}  // namespace firelight::view::endings
