#pragma once

#include <cstdint>

#include "firelight/view/later/creatures/shade.hpp"

namespace firelight::view::creatures {

enum class Stance : std::uint8_t { Crouch, Prowl, Leap, Climb, Run };

struct Goblin {
    Vec feet{};      // in the room
    float size = 1;  // 1 is by the back wall; at 6 its face is half the room's height
    Stance stance = Stance::Crouch;
    float strides = 0;  // how many it has taken
    bool leftward = false;
    float turn = 0;  // of all of it, about its head
    float tilt = 0;  // of the head alone
    float bob = 0;   // how far the head is sunk, in its own pixels
    bool shrieks = false;
    Shade shade{};
    Sprite loot{};
};

// From its feet to between its eyes, in the room's pixels.
[[nodiscard]] Vec neck_of(const Goblin& goblin);

void draw_goblin(const Canvas& glow, const Goblin& goblin);

// A little light round its eyes, by which they are found in the dark.
void draw_eyeshine(const Canvas& glow, const Goblin& goblin, float strength);

// Its two halves, for where several overlap; `at` is between the eyes.
void draw_goblin_body(const Canvas& glow, const Goblin& goblin);
void draw_goblin_head(const Canvas& glow, Vec at, const Goblin& goblin);

// Fingers feeling through a crack at `at`, 0..1 of the way `out`. Unturned, they point down.
void draw_fingers(const Canvas& glow, const Palette& skin, Vec at, float out, float turn = 0);

// A pair of eyes too far off to have a face.
void draw_glints(const Canvas& glow, Vec at, float bright);

}  // namespace firelight::view::creatures
