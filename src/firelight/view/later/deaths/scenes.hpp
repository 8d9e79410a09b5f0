#pragma once

#include "firelight/view/sight.hpp"

// Each draws the whole picture of one death, `now` seconds in. It is never given a time outside its beats.
namespace firelight::view::deaths {

void draw_freeze_scene(Frame& frame, const Sight& sight, bool outside, float now);
void draw_lost_scene(Frame& frame, float now);
void draw_blood_hour_scene(Frame& frame, const Sight& sight, bool by_slot, float now);
void draw_ash_scene(Frame& frame, const Sight& sight, float now);
void draw_sleep_scene(Frame& frame, const Sight& sight, float now);

}  // namespace firelight::view::deaths
