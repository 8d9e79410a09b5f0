#pragma once

#include "engine/pixels/canvas.hpp"

namespace afterglass::view::land {

/// One finger of what lives under the Tain: too long, with too many knuckles, and a nail.
struct Finger {
    engine::Vec root{};
    float lean = 0;  ///< Radians clockwise from straight up.
    float length = 0;
    float girth = 0;
    float curl = 0;  ///< Radians at each knuckle.
};

/// `rim` shows along the side that is toward `light`.
void draw_finger(const engine::Canvas& canvas, const Finger& finger, engine::Color flesh, engine::Color rim,
                 engine::Vec light);

/// Opens from a slit at 0 to a stare at 1. The ramp runs from its socket to its glint.
void draw_vast_eye(const engine::Canvas& canvas, engine::Vec at, engine::Vec half, float open, engine::Vec gaze,
                   std::span<const engine::Color> tones);

}  // namespace afterglass::view::land
