#pragma once

#include "firelight/view/later/village/fabric.hpp"

// The village's sky, snow and low sun.
namespace firelight::view::village {

// From blue shade to where the sun grazes it.
inline constexpr std::array kSnowRamp{kDusk,         kSlate,        rgb(0x677fa4), rgb(0x8a9fbf),
                                      rgb(0xb0b9d0), rgb(0xd5d0d8), rgb(0xf3e2d2)};
inline constexpr Color kLongShadow = faded(rgb(0x24448c), 0.34F);

// Sky, hills, forest and a field of snow that begins at `horizon`.
void draw_winter(const Canvas& canvas, Vec sun, int horizon, float light);

// Snow lying along the top of something, thickest in the middle.
void draw_snow_cap(const Canvas& canvas, Vec from, Vec to, float depth, float light);

// Snow heaped against the foot of something; it thins into the ground below `foot`.
void draw_drift(const Canvas& canvas, Vec foot, Vec size, float light);

void draw_icicles(const Canvas& canvas, Vec from, Vec to, float longest);
void draw_dead_tree(const Canvas& canvas, Vec foot, float height, float lean, Color bark);
void draw_footprint(const Canvas& canvas, Vec at, float size, Color hollow);

// Darkens the finished picture away from `focus`, all but the sun itself.
void draw_gloom(Surface& picture, Vec focus);

// Falling snow in two depths, and loose snow running along the ground below `horizon`.
void draw_weather(const Canvas& canvas, int horizon, float seconds);

}  // namespace firelight::view::village
