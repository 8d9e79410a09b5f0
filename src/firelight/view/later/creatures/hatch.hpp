#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::creatures {

// The lid, its guards and what looks out from under it: all behind the people.
void draw_hatch(Frame& frame, const Sight& sight, const Stage& stage);

// The arms that go for the meat or the stranger.
void draw_hatch_arms(Frame& frame, const Sight& sight);

}  // namespace firelight::view::creatures
