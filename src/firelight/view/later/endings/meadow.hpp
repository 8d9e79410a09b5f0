#pragma once

#include "firelight/view/later/endings/take.hpp"

// What grows after the burning. `grown` is 0..1.
namespace firelight::view::endings {

// Flowers and grass, spreading from `from`.
void draw_meadow(const Take& take, Vec from, float grown);

// Meltwater, from the trees down to your feet.
void draw_stream(const Take& take, float run);

// The tree that comes up where she stood. It blossoms in the colours of fire.
void draw_her_tree(const Take& take, Vec foot, float grown);

// The hunter's antlers, charred at first and then bleached.
void draw_antlers(const Take& take, Vec at, float grown);

void draw_birds(const Take& take, float flown);

}  // namespace firelight::view::endings
