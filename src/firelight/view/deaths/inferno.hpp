#pragma once

#include "firelight/view/sight.hpp"

// Fire and smoke by the wallful, on the lit layer. Both are opaque and give their own light.
namespace firelight::view::deaths {

// A line of fire across the room, spreading both ways from where it began.
struct FireBank {
    int foot_row = 0;
    float height = 0;
    float began_at = 0;  // a column
    float spread = 0;    // pixels to either side
    float heat = 1;      // 0..1; a cool bank is red, and full of holes
    int seed = 0;
};

void draw_fire_bank(Frame& frame, const FireBank& bank, float seconds);

// Billows from the roof down to about `lowest_row`, lit from beneath by `glare`, 0..1.
void draw_smoke_ceiling(Frame& frame, float lowest_row, float glare, float seconds);

}  // namespace firelight::view::deaths
