#include "firelight/view/later/deaths/hinged.hpp"

#include <algorithm>

#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::deaths {
namespace {

float bent(const Hinge& hinge, float drawn) {
    return drawn + (std::clamp(drawn, hinge.from, hinge.to) - hinge.from) * (hinge.open - 1);
}

float unbent(const Hinge& hinge, float shown) {
    const float within = std::clamp(shown, hinge.from, bent(hinge, hinge.to)) - hinge.from;
    return shown + within * (1 / hinge.open - 1);
}

}  // namespace

void draw_hinged(const Canvas& canvas, Sprite sprite, Vec at, const Hinged& how) {
    if (how.scale <= 0) return;
    const Vec pivot{bent(how.columns, how.pivot.x), bent(how.rows, how.pivot.y)};
    const Vec size{bent(how.columns, static_cast<float>(sprite.w)),
                   bent(how.rows, static_cast<float>(sprite.h))};
    const Vec corner = at - Vec{how.flip ? size.x - pivot.x : pivot.x, pivot.y} * how.scale;
    const Rect shown = overlap(box_around(corner, corner + size * how.scale), canvas.area());

    std::array<Color, 128> colors{};
    for (std::size_t glyph = 0; glyph < colors.size(); ++glyph)
        colors[glyph] = tinted((*sprite.palette)[static_cast<char>(glyph)], how.tint);

    std::array<int, std::size_t{kFrameWidth} * kGlowScale> columns{};
    const int width = std::min(shown.w, static_cast<int>(columns.size()));
    for (int x = 0; x < width; ++x) {
        const float out = (static_cast<float>(shown.x + x) + 0.5F - at.x) / how.scale;
        const int column = whole(unbent(how.columns, pivot.x + (how.flip ? -out : out)));
        columns[static_cast<std::size_t>(x)] = column < sprite.w ? column : -1;
    }
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const int row = whole(unbent(how.rows, pivot.y + (static_cast<float>(y) + 0.5F - at.y) / how.scale));
        if (row < 0 || row >= sprite.h) continue;
        canvas.shade({shown.x, y, width, 1}, [&](int x, int) {
            const int column = columns[static_cast<std::size_t>(x - shown.x)];
            return column < 0 ? Color{} : colors[static_cast<unsigned char>(sprite.glyph(column, row))];
        });
    }
}

}  // namespace firelight::view::deaths
