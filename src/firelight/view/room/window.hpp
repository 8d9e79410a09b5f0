#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// Glass, frame, boards, salt, and the snow that blows in.
void draw_window(Frame& frame, const Sight& sight);

// P-UI-7: the risen sun's rays across the whole room.
void draw_sunbeams(Frame& frame, const Sight& sight, const Stage& stage);

// The patch of floor that the moon or the sun lights through the window, and the shaft down to it.
void draw_window_light(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
