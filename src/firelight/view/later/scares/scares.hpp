#pragma once

#include "firelight/view/room/stage.hpp"

// P-SCARE-2. Each is one cut in and one cut out.
namespace firelight::view {

// The whole picture of Scene::Scare: the killer's face, or a white flash if it has none.
void draw_jump_scare(Frame& frame, const Sight& sight);

// The hunter at the glass, just after it has followed you home.
void draw_window_scare(Frame& frame, const Sight& sight);

}  // namespace firelight::view
