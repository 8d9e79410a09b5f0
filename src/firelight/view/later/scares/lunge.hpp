#pragma once

#include "firelight/view/later/deaths/hinged.hpp"

namespace firelight::view::scares {

// A face of art.hpp, and how it comes at you.
struct CloseUp {
    Sprite face;
    Vec mouth;              // in the sprite: where the lunge ends
    deaths::Hinge jaw{};    // `open` is how far it is at the start
    deaths::Hinge split{};  // the same, for a face that opens sideways
    Color air{};            // the streaks that rush past it
    Color spray{};          // what flies from its mouth
    float tilt = 0;
    bool flip = false;
};

[[nodiscard]] CloseUp ash_close_up();
[[nodiscard]] CloseUp blood_hour_close_up();

// The whole picture, `through` 0..1 of the lunge: it springs, hangs screaming, and takes you in.
void draw_lunge(Frame& frame, const CloseUp& close_up, float through);

}  // namespace firelight::view::scares
