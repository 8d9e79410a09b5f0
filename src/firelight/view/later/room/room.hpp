#pragma once

#include "firelight/view/room/stage.hpp"

// The room from the first day on: what `Later` points to.
namespace firelight::view {

[[nodiscard]] const Surface& weathered_cabin(const Percept& percept);
void draw_later_outdoors(const Canvas& canvas, const Sight& sight, const Stage& stage);
void draw_later_back(Frame& frame, const Sight& sight, const Stage& stage);
void draw_later_fittings(Frame& frame, const Sight& sight, const Stage& stage);
void draw_stove(Frame& frame, const Sight& sight, const Stage& stage);
void draw_later_front(Frame& frame, const Sight& sight, const Stage& stage);
void draw_over_the_eyes(Frame& frame, const Sight& sight, const Stage& stage);

// A later night can hold more lights than the shader takes. This drops the faintest.
void keep_strongest_lights(Lighting& lighting);

}  // namespace firelight::view
