#pragma once

#include "firelight/view/later/village/winter.hpp"

// The inside of a building, and the daylight that gets into it.
namespace firelight::view::village {

inline constexpr Color kSkyLight = rgb(0xc4d4f4);
inline constexpr Color kLowSun = rgb(0xffe6cc);

struct Chamber {
    Rect back{};  // the far wall
    Vec eye{};    // where the side walls and the floor would meet
    Material wall = logs;
    Material floor = boards;
    float light = 4;
};

void draw_chamber(const Canvas& canvas, const Chamber& chamber);

// Lays daylight on what is already painted inside an outline: strongest at `from`, gone by `reach`.
void draw_sun_patch(Surface& picture, Outline outline, Vec from, float reach, Color light = kLowSun);

// The lit air between an opening at `from` and its patch.
void draw_shaft(const Canvas& canvas, Outline outline, Vec from, float reach, Color light = kLowSun);

// Snow that has blown in and lies thin.
void draw_dusting(const Canvas& canvas, Vec centre, Vec radii);

void draw_shadow_under(const Canvas& canvas, Vec foot, float reach);

// Specks that drift from `from` to `to` and catch the light, up to `spread` to either side.
void draw_motes(Frame& frame, Vec from, Vec to, float spread, float seconds);

}  // namespace firelight::view::village
