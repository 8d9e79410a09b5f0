#pragma once

#include "firelight/view/sight.hpp"

// The people as single cut-outs, for scenes that bend or enlarge them with Canvas::warp.
namespace firelight::view {

// It faces left, toward the fire. Both places are in the sprite's own pixels.
struct Figure {
    Sprite sprite;
    Vec feet;  // the middle of where it touches the floor: the pivot for a Warp
    Vec eyes;  // midway between them
};

// The false stranger is the stranger's figure with draw_red_eyes() over it.
[[nodiscard]] Figure standing_figure(Person who);
[[nodiscard]] Figure seated_stranger();
[[nodiscard]] Figure stranger_corpse();

// The false stranger's eyes, on the glow layer. `at` is midway between them, in room pixels.
void draw_red_eyes(Frame& frame, Vec at, float scale = 1);

}  // namespace firelight::view
