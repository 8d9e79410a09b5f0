#pragma once

#include "engine/pixels/canvas.hpp"

namespace afterglass::view {

/// Draws a sprite upside down, which is the right way up to whoever looks into the lake.
inline void blit_upturned(const engine::Canvas& canvas, engine::Sprite sprite, engine::Vec corner,
                          engine::Blit how = {}) {
    for (int y = 0; y < sprite.h; ++y) {
        const engine::Sprite row{sprite.w, 1, sprite.glyphs + (std::ptrdiff_t{y} * sprite.w), sprite.palette};
        canvas.blit(row, corner + engine::Vec{0, sprite.h - 1 - y}, how);
    }
}

}  // namespace afterglass::view
