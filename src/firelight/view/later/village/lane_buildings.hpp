#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view::village {

inline constexpr Rect kHallDoor{175, 52, 18, 21};
inline constexpr Rect kInnWindow{244, 72, 7, 7};
inline constexpr Vec kInnSignHook{203, 79};

// The seven places as the lane shows them, each standing over its point of kPlaces.
void draw_lane_buildings(const Canvas& canvas);

}  // namespace firelight::view::village
