#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// The world outside on nights 2 to 5, over all of the canvas that can be drawn on.
void draw_night_sky(const Canvas& canvas, const Sight& sight);

// Snow on the wind: streaks that wrap round inside `area`.
struct Gale {
    int flakes = 0;
    Vec speed{};  // pixels a second
    Color color{};
};
void draw_gale(const Canvas& canvas, Rect area, const Gale& gale, float seconds);

}  // namespace firelight::view::nights
