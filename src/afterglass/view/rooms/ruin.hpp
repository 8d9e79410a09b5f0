#pragma once

#include "engine/pixels/canvas.hpp"

// What befalls the picture of a room.
namespace afterglass::view::rooms {

/// The rows of a twin that lie under water. It pools on the ceiling, so it lies level in the lake.
inline constexpr int kFloodRows = 2;

/// A colour as the Tain has it: old silver, gone green.
[[nodiscard]] engine::Color tarnished(engine::Color color);

/// Makes a twin of it: tarnish, a flood, and weed.
void drown(engine::Surface& picture, int seed);
void scorch(engine::Surface& picture);
void haunt(engine::Surface& picture);
/// As a Maw leaves it.
void wreck(engine::Surface& picture);

/// Cracks that run out from a blow. At a `share` of 1 they have crossed a room.
void draw_cracks(const engine::Canvas& canvas, engine::Vec from, float share, engine::Color color);

}  // namespace afterglass::view::rooms
