#pragma once

#include "firelight/view/room/stage.hpp"

// The room is drawn in three passes, back to front; people and creatures go between them.
namespace firelight::view {

// Walls, floor, and the night beyond the window and the doorway. It also sets the frame's lighting and
// colour cast, which later drawing may change or add to.
void draw_room_back(Frame& frame, const Sight& sight, const Stage& stage);

// Glass, boards, the door, and everything that is kept in the room.
void draw_room_fittings(Frame& frame, const Sight& sight, const Stage& stage);

// The fire, and what lies nearer than it.
void draw_room_front(Frame& frame, const Sight& sight, const Stage& stage);

// All three.
void draw_empty_room(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
