#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// The woman alone, on a blank picture that covers this box of the glow layer.
inline constexpr Rect kAboutTheWindow = fine(kWindow.grown(10));
[[nodiscard]] const Surface* woman_alone(const Sight& sight);

// F-WAKE-4: her drifting double, and her coming apart when she was never there.
void draw_phantom(Frame& frame, const Sight& sight);

// Heavy by the days awake, and shut in a doze.
void draw_eyelids(Frame& frame, const Sight& sight);

}  // namespace firelight::view::nights
