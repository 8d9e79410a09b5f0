#pragma once

#include "firelight/view/sight.hpp"

// Fire and smoke by the wallful, in pixels of the room. Draw them on a self-lit canvas.
namespace firelight::view::deaths {

// Above this many rows from its lowest, the smoke hides everything.
inline constexpr float kSmokeFringe = 34;

// A line of fire across the room, spreading both ways from where it began.
struct FireBank {
    int foot_row = 0;
    float height = 0;
    float began_at = 0;  // a column
    float spread = 0;    // pixels to either side
    float heat = 1;      // 0..1; a cool bank is red, and full of holes
    float gaps = 0;      // 0..1: about the share of its length that has not caught
    bool small_licks = false;
    int seed = 0;
};

void draw_fire_bank(const Canvas& canvas, const FireBank& bank, float seconds);

// Billows from the roof down to about `lowest_row`, lit from beneath by `glare`, 0..1.
void draw_smoke_ceiling(const Canvas& canvas, float lowest_row, float glare, float seconds);

}  // namespace firelight::view::deaths
