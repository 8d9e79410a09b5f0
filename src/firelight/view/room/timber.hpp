#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// Wood at a step of kWoodRamp, to the nearest half step: grain needs less contrast than a sprite.
[[nodiscard]] Color timber(float step);

// Long streaks that run along `at.x`, about -1..1.
[[nodiscard]] float grain(Vec at, int seed);

// A sawn plank with grain along its length and bevelled edges; `step` is its tone.
void draw_plank(const Canvas& canvas, Rect box, float step, int seed);

// The cut end of a log: bark, rings and a split.
void draw_log_end(const Canvas& canvas, Vec centre, float radius, float step, int seed);

void draw_nail(const Canvas& canvas, Vec at);

}  // namespace firelight::view
