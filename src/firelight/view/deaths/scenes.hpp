#pragma once

#include "firelight/view/sight.hpp"

// Each draws the whole picture of one death, `now` seconds in. It is never given a time outside its beats.
namespace firelight::view::deaths {

void draw_mimic_scene(Frame& frame, const Sight& sight, Person voice, float now);
void draw_risen_scene(Frame& frame, const Sight& sight, float now);
void draw_false_stranger_scene(Frame& frame, const Sight& sight, float now);
void draw_burn_scene(Frame& frame, const Sight& sight, float now);
void draw_starve_scene(Frame& frame, const Sight& sight, float now);

}  // namespace firelight::view::deaths
