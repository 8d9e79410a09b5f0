#pragma once

#include "firelight/view/later/creatures/art/art.hpp"
#include "firelight/view/sight.hpp"

// The glow layer takes no light, so creatures are given theirs through their palettes.
namespace firelight::view::creatures {

struct Shade {
    float light = 1;     // 0 leaves only the eyes
    Color dark = kVoid;  // what the rest sinks into
    float eyes = 1;      // 0 is shut
};

[[nodiscard]] Palette shaded(const Palette& palette, const Shade& shade);

// How much of the frame's light falls on a place in the room, 0..1.
[[nodiscard]] float light_at(const Frame& frame, Vec at);

}  // namespace firelight::view::creatures
