#pragma once

#include "firelight/view/room/stage.hpp"

// The horrors' death scenes. Each draws the whole picture from the seconds since the death.
namespace firelight::view::horrors {

void draw_death_by_dark(Frame& frame, const Sight& sight);
void draw_death_by_hunter(Frame& frame, const Sight& sight);
void draw_death_by_hand(Frame& frame, const Sight& sight);
void draw_death_by_hand_away(Frame& frame, const Sight& sight);

// A time from death_beats.hpp.
[[nodiscard]] constexpr float beat(double seconds) { return static_cast<float>(seconds); }

// Points the camera as near to `focus` as keeps the room's edges out of the picture, and gives the part of
// the glow layer that is then in view. Close shots are cheap because only that part is drawn.
Canvas shoot(Frame& frame, Vec focus, float zoom);

void shake(Frame& frame, float pixels, float seconds);

// All that goes over the view outdoors: the fittings, whoever is in the room, and the fire.
void draw_indoors(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view::horrors
