#pragma once

#include "firelight/view/sight.hpp"

// What the creatures do to the room. Each takes the seconds since it was done, and draws nothing outside its
// time.
namespace firelight::view::creatures {

struct Burst {
    Rect from{};
    Vec speed{};  // the most that a mote has, sideways and upward
    int motes = 20;
    float lasts = 0.7F;
    Color color = kAsh;
    int seed = 0;
};

// Dust, splinters or salt, thrown up and falling.
void draw_burst(const Canvas& glow, const Burst& burst, float since);

// Salt burning blue at each of `places`.
void draw_salt_fire(Frame& frame, std::span<const Vec> places, float since);

// Knocks a box of the lit layer a pixel sideways, or up if `way` is 0.
void jolt(Frame& frame, Rect box, int way);

}  // namespace firelight::view::creatures
