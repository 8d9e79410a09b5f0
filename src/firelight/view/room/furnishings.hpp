#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// What is in the cabin from the start and never moves: drawn once, into the backdrop.
void draw_fixed_furnishings(const Canvas& canvas);

// Shadows that run toward the viewer; the light shader throws only those that run away. Needs the lighting
// set.
void draw_floor_shadows(Frame& frame);

// What hangs from the beams and stirs in the draught.
void draw_hanging_furnishings(Frame& frame, const Sight& sight, const Stage& stage);

// Motes that show wherever there is light to catch.
void draw_dust(Frame& frame, float seconds);

// What stands nearer than the fire.
void draw_near_furnishings(Frame& frame);

}  // namespace firelight::view
