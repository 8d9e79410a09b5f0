#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

struct Flame {
    Vec base{};      // the middle of its foot, in the lit layer's pixels
    Vec size{};      // width and height
    float lean = 0;  // -1..1
    float blue = 0;  // 0..1
    int seed = 0;
};

// Tongues of fire on the glow layer, in whole pixels of the lit layer. It casts no light of its own.
void draw_flame(Frame& frame, const Flame& flame, float seconds);

// A wick's small flame, standing on `base`.
void draw_candle_flame(Frame& frame, Vec base, float seconds);

// Sparks and smoke rising from such a flame.
void draw_sparks(Frame& frame, const Flame& flame, int count, float seconds);
void draw_smoke(const Canvas& canvas, Vec from, float thickness, float seconds);

}  // namespace firelight::view
