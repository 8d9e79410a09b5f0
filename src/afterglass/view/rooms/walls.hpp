#pragma once

#include "afterglass/view/rooms/look.hpp"
#include "engine/pixels/canvas.hpp"

namespace afterglass::view::rooms {

enum class Masonry : std::uint8_t { Ashlar, Brick, Tile, Planks, Boards, Plaster };

/// A room's back wall, and the light that falls on it by day.
struct Wall {
    Masonry masonry;
    engine::Color color;
    Vec light_at;
    engine::Color light;
    int wainscot = 0;  ///< Rows of panelling at its foot.
};

void build_wall(const engine::Canvas& canvas, const Wall& wall, const Look& look);

}  // namespace afterglass::view::rooms
