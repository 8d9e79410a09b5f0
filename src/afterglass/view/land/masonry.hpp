#pragma once

#include "afterglass/view/painting.hpp"

// What the keep's outside is built of. A `tone` counts along the material's ramp, and may have a fraction.
namespace afterglass::view::land {

[[nodiscard]] Layer build_shore(Season season, bool leafless);
[[nodiscard]] Layer build_tower(Season season, int floors);

// Where the tower's moving parts are, from the left end of its `roof_row`.
inline constexpr Vec kChimneyTop{27, -31};
inline constexpr Vec kFlagstaffTop{100, -kCrownHeight};
inline constexpr int kFlagstaffHeight = 9;
inline constexpr std::array kTowerWindows{Rect{99, -20, 2, 4}, Rect{55, -16, 3, 4}, Rect{3, -13, 1, 3}};

// And the shore's.
inline constexpr std::array kLanterns{Vec{-26, -16}, Vec{-86, -14}, Vec{110, 6}};

/// For a layer that is still being drawn, in keep coordinates.
[[nodiscard]] engine::Canvas canvas_on(Layer& layer);

/// Halfway tones too, which keep a wall quiet.
[[nodiscard]] Color half_tone(engine::Ramp ramp, float tone);

/// Coursed blocks, some of them chipped.
[[nodiscard]] Color ashlar_at(int x, int y, float tone);
/// Broken rock, with its facets lit from the upper left.
[[nodiscard]] Color rock_at(int x, int y, float tone);

/// `roundness` of 1 shades it as a drum.
void draw_wall(const engine::Canvas& canvas, Rect box, float tone, float roundness = 0);
/// A course that juts out, with its shadow under it.
void draw_ledge(const engine::Canvas& canvas, int left, int row, int width);
/// On corbels, with merlons. `row` is the one under the parapet.
void draw_battlements(const engine::Canvas& canvas, int left, int row, int width);
/// Tiles from an eave to a ridge that is `ridge` wide. With none it is a cone.
void draw_roof(const engine::Canvas& canvas, Rect box, int ridge, Season season);

/// Ivy on whatever is drawn about a root, thinning to nothing at `reach`.
void grow_ivy(Layer& layer, Vec root, Vec reach, Season season);
/// Snow on all that faces the sky, and icicles under all that overhangs.
void let_it_snow(Layer& layer);

}  // namespace afterglass::view::land
