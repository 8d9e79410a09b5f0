#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::marks {

/// On stairs and rifts, with any that the Hollow is breaking or has just broken.
void draw_wards(const Brush& brush, const Sight& sight);

void draw_gate_ward(const Brush& brush, const Sight& sight);

/// Where a ward's seal goes.
[[nodiscard]] Vec seal_of_stair(int stair);
[[nodiscard]] Vec seal_of_rift(int floors, int rift);

/// A whole seal, in one colour if `tint` is opaque.
void draw_seal(const engine::Canvas& canvas, Vec at, bool upturned, Color tint = {});

}  // namespace afterglass::view::marks
