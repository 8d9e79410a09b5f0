#pragma once

#include "engine/pixels/frame.hpp"

// P-SCARE-2: the killers' faces. Each paints a whole cleared frame and sets its camera and effects.
// `seconds` runs from 0 to beats::kJumpScare.
namespace firelight::view::creatures {

void draw_cellar_close_up(engine::Frame& frame, float seconds);
void draw_guest_close_up(engine::Frame& frame, float seconds);
void draw_goblins_close_up(engine::Frame& frame, float seconds);
void draw_flood_close_up(engine::Frame& frame, float seconds);

}  // namespace firelight::view::creatures
