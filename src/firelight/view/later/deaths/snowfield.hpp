#pragma once

#include "firelight/view/sight.hpp"

// The clearing in a blizzard, with the cabin on the right.
namespace firelight::view::deaths {

inline constexpr Vec kCabinLight{213.5F, 130};

struct Storm {
    Color air{};
    float thickness = 0;  // 0..1: at 1 nothing shows but the ground at your feet
    float lamp = 1;       // 0..1: the fire in the cabin's window
};

// Aim the camera first: only what it sees is drawn.
void draw_snowfield(Frame& frame, const Storm& storm, float seconds);

// Driven flakes, to go over whoever is out in it.
void draw_driven_snow(const Canvas& glow, int flakes, Color color, float seconds);

}  // namespace firelight::view::deaths
