#pragma once

#include "firelight/view/deaths/wraith.hpp"

// Her ash: the risen figure, burned black. Places are in pixels of the glow layer.
namespace firelight::view::deaths {

// As tall as she was in life, on the doorstep.
[[nodiscard]] Wraith ash_on_the_step();

// At `kindled` 0 the hood is empty but for a red glow; by 1 a skull burns in it and her cracks are alight.
void draw_charred(const Canvas& glow, const Wraith& wraith, float kindled, float seconds);

// Flakes that leave her as embers and cool to ash, carried by `wind` in the course of their lives.
void draw_shed_ash(const Canvas& glow, const Wraith& wraith, int flakes, Vec wind, float seconds);

}  // namespace firelight::view::deaths
