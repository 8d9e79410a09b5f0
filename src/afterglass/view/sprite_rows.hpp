#pragma once

#include "engine/pixels/canvas.hpp"

namespace afterglass::view {

[[nodiscard]] constexpr engine::Sprite rows_of(engine::Sprite sprite, int first, int count) {
    return {sprite.w, count, sprite.glyphs + (std::ptrdiff_t{first} * sprite.w), sprite.palette};
}

/// Draws a sprite upside down, which is the right way up to whoever looks into the lake.
inline void blit_upturned(const engine::Canvas& canvas, engine::Sprite sprite, engine::Vec corner,
                          engine::Blit how = {}) {
    for (int y = 0; y < sprite.h; ++y)
        canvas.blit(rows_of(sprite, y, 1), corner + engine::Vec{0, sprite.h - 1 - y}, how);
}

}  // namespace afterglass::view
