#pragma once

#include "firelight/view/sight.hpp"

// The creatures' death scenes, `now` seconds in.
namespace firelight::view::creatures {

void draw_cellar_scene(Frame& frame, const Sight& sight, bool away, float now);
void draw_charge_scene(Frame& frame, const Sight& sight, bool alone, float now);
void draw_flood_scene(Frame& frame, const Sight& sight, Way way, float now);

}  // namespace firelight::view::creatures
