#pragma once

#include "firelight/view/room/stage.hpp"

// F-MOON-5: the last hour, when they are all over the cabin.
namespace firelight::view::creatures {

// Faces packed into an opening, `share` of them arrived.
void draw_press_of_faces(Frame& frame, Rect opening, float share, float seconds);

// At the window, behind its boards; then whatever they can push through.
void draw_swarm_outside(Frame& frame, const Sight& sight, const Stage& stage);
void draw_swarm_prying(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view::creatures
