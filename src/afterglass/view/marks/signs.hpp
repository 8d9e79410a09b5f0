#pragma once

#include <cstdint>

#include "engine/pixels/canvas.hpp"

namespace afterglass::view::marks {

/// What the black mirror writes with (A-PREV-5). No two have the same outline.
enum class Sign : std::uint8_t {
    // These run along a trail, and are drawn heading right.
    Route,
    Hunters,
    Maw,
    Hollow,
    // These stand where a trail ends.
    Gnawed,
    Open,
    Doomed,
    Target,
    Seep,
    Slain,
    Blocked,
    Count
};

[[nodiscard]] engine::Sprite sprite_of(Sign sign);

/// With a dark edge, so that it reads on any wall. `up` is where its top points, and `ahead` its right.
[[nodiscard]] engine::Surface edged(engine::Sprite sprite, engine::Vec ahead = {1, 0},
                                    engine::Vec up = {0, -1});

/// Centred on a point. A sign that is `upturned` reads the right way up in the lake.
void draw_sign(const engine::Canvas& canvas, Sign sign, engine::Vec at, bool upturned);

/// Centred on a point, and heading along one of the axes.
void draw_heading(const engine::Canvas& canvas, Sign sign, engine::Vec at, engine::Vec ahead);

}  // namespace afterglass::view::marks
