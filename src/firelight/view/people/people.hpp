#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// Whoever stands beyond the doorway; the door is drawn over them.
void draw_people_outside(Frame& frame, const Sight& sight, const Stage& stage);

// The strip of light and the feet under the door, and everyone in the room.
void draw_people_inside(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
