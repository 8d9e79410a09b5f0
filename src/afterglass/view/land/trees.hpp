#pragma once

#include "afterglass/rules/vocabulary.hpp"
#include "engine/pixels/canvas.hpp"
#include "engine/pixels/ramp.hpp"

// Each ramp here has four tones. Trees are lit from the upper left.
namespace afterglass::view::land {

struct Tree {
    engine::Vec foot{};
    float height = 0;
    int seed = 0;
};

/// In tiers. The last tone lies along their tops, and may be snow.
void draw_fir(const engine::Canvas& canvas, const Tree& tree, engine::Ramp needles);

/// With no `leaves` it is bare.
void draw_broadleaf(const engine::Canvas& canvas, const Tree& tree, engine::Ramp bark, engine::Ramp leaves);

/// A ragged ball of leaves: a bush, or part of a crown.
void draw_clump(const engine::Canvas& canvas, engine::Vec middle, float radius, engine::Ramp leaves);

[[nodiscard]] engine::Ramp needles_in(Season season);
/// Of blossom in spring, and empty in winter. `other` gives a second sort of tree.
[[nodiscard]] engine::Ramp leaves_in(Season season, bool other = false);
[[nodiscard]] engine::Ramp turf_in(Season season);

}  // namespace afterglass::view::land
