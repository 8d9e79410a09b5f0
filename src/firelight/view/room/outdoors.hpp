#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view {

// The treeline and the falling snow, as seen through one opening in the back wall.
void draw_outdoors(Frame& frame, Rect opening, const Sight& sight, const Stage& stage);

struct Land {
    std::array<Color, 3> trees;  // far to near
    std::array<Color, 3> snow;   // shadow to light
};

// The forest and the snowfield, across the whole width of the room.
void draw_land(const Canvas& canvas, const Land& land);

// A fir from its tip down, with snow on its boughs unless `snow` is blank.
void draw_fir(const Canvas& canvas, Vec tip, float height, Color needles, Color snow);

struct Snowfall {
    int flakes = 0;
    Vec drift{};  // pixels a second
    Color color{};
    int size = 1;
};

// One depth of snow, wrapping round inside `area`.
void draw_snowfall(const Canvas& canvas, Rect area, const Snowfall& snow, float seconds);

}  // namespace firelight::view
