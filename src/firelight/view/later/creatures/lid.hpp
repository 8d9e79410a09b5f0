#pragma once

#include "firelight/view/sight.hpp"

// The hatch's woodwork, and what guards it. A `gap` is how many rows the lid's near edge is raised.
namespace firelight::view::creatures {

inline constexpr Vec kHatchMouth{kHatch.centre().x, kHatch.bottom()};  // the middle of the hole's near rim

// The glow layer above that rim, for whatever is partly down the hole.
[[nodiscard]] Canvas above_rim(const Canvas& glow);

void draw_curb(Frame& frame);
void draw_hole(Frame& frame);
void draw_underside(Frame& frame, float gap);
void draw_lid(Frame& frame, float gap);

// The lid torn off its hinges and spinning away.
void draw_flung_lid(Frame& frame, float since);

// Whole, or what is left of them for a while after they are spent.
void draw_beam(Frame& frame, const Sight& sight, float gap);
void draw_salt_ring(Frame& frame, const Sight& sight);
void draw_ring_burning(Frame& frame, const Sight& sight);

}  // namespace firelight::view::creatures
