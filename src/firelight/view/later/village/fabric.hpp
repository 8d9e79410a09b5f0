#pragma once

#include <functional>

#include "firelight/view/sight.hpp"

// What the village is built of.
namespace firelight::view::village {

using Outline = std::initializer_list<Vec>;

// Timber that has stood in the weather, and stone likewise.
inline constexpr std::array kWeathered{kInk,          rgb(0x241b29), rgb(0x3a2b33), rgb(0x55403f),
                                       rgb(0x765a4e), rgb(0x9c7c62), rgb(0xc4a783)};
inline constexpr std::array kFieldstone{kInk,          rgb(0x252538), rgb(0x3c3d52), rgb(0x585a6e),
                                        rgb(0x7c7c8a), rgb(0xa5a0a2), rgb(0xcfc6b8)};

// A ramp's colour to the nearest half step; `dappled` dithers between those.
[[nodiscard]] Color shade_of(Ramp ramp, float step);
[[nodiscard]] Color dappled(Ramp ramp, float step, Vec pixel);

// A surface's colour at a point of it. `light` is about the step of its ramp, 0 to 6.
using Material = Color (*)(Vec at, float light);
[[nodiscard]] Color logs(Vec at, float light);
[[nodiscard]] Color boards(Vec at, float light);  // upright, or running away along a floor
[[nodiscard]] Color masonry(Vec at, float light);
[[nodiscard]] Color flagstones(Vec at, float light);
[[nodiscard]] Color half_timber(Vec at, float light);

[[nodiscard]] bool inside(Outline outline, Vec point);

// Paints every pixel inside an outline, by its centre.
void cover(const Canvas& canvas, Outline outline, const std::function<Color(Vec)>& color_at);
void cover(const Canvas& canvas, Rect box, const std::function<Color(Vec)>& color_at);

enum class End : std::uint8_t { Sawn, Pointed, Splintered };

// A timber at any angle, lit from the upper left; `end` shapes it at `to`.
void draw_beam(const Canvas& canvas, Vec from, Vec to, float width, float light, End end = End::Sawn);

void draw_chain(const Canvas& canvas, Vec from, Vec bend, Vec to);

// A point of the curve that Canvas::curve would draw.
[[nodiscard]] constexpr Vec along(Vec from, Vec bend, Vec to, float share) {
    return mix(mix(from, bend, share), mix(bend, to, share), share);
}

}  // namespace firelight::view::village
