#include "afterglass/view/figures/cel.hpp"

#include <algorithm>
#include <cmath>

namespace afterglass::view::figures {

void Cel::grow(engine::Rect by) {
    left_ = std::min(left_, by.x);
    right_ = std::max(right_, by.right());
    top_ = std::min(top_, by.y);
    bottom_ = std::max(bottom_, by.bottom());
}

engine::Rect Cel::box() const {
    return left_ < right_ ? engine::Rect{left_, top_, right_ - left_, bottom_ - top_} : engine::Rect{};
}

void Cel::put(int x, int y, char glyph) {
    if (!kRoom.contains(x, y)) return;
    glyphs_[slot(x, y)] = glyph;
    grow({x, y, 1, 1});
}

void Cel::put(Part part) {
    const engine::Rect shown = engine::overlap(part.box, kRoom);
    if (shown.w <= 0) return;
    grow(shown);
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const char* from = part.glyphs + ((y - part.box.y) * part.stride) + (shown.x - part.box.x);
        char* to = &glyphs_[slot(shown.x, y)];
        for (int i = 0; i < shown.w; ++i) to[i] = from[i] != '.' && from[i] != '\0' ? from[i] : to[i];
    }
}

void Cel::put_shortened(Part part, int row) {
    put(part.rows(0, row).moved(0, 1));
    put(part.rows(row + 1, part.box.h - row - 1));
}

void Cel::put_both_sides(Part part) {
    put(part);
    for (int row = 0; row < part.box.h; ++row) {
        for (int column = 0; column < part.box.w; ++column) {
            const char glyph = part.glyphs[(row * part.stride) + column];
            if (glyph != '.') put(-1 - (part.box.x + column), part.box.y + row, glyph);
        }
    }
}

void Cel::line(engine::Vec from, engine::Vec to, char glyph) {
    const int x = engine::nearest(from.x);
    const int y = engine::nearest(from.y);
    const engine::Vec run{engine::nearest(to.x) - x, engine::nearest(to.y) - y};
    const float steps = std::max({std::abs(run.x), std::abs(run.y), 1.0F});
    const engine::Vec stride = run * (1 / steps);
    for (int step = 0; step <= static_cast<int>(steps); ++step) {
        const engine::Vec gone = stride * static_cast<float>(step);
        put(x + engine::nearest(gone.x), y + engine::nearest(gone.y), glyph);
    }
}

Cel Cel::laid_down() const {
    constexpr int kHalfHeight = 6;
    constexpr int kBack = -2;
    Cel lying;
    for_each([&](char glyph, int x, int y) {
        if (glyph != '\0') lying.put(y + kHalfHeight, kBack - x - 1, glyph);
    });
    return lying;
}

void Cel::draw(const engine::Canvas& canvas, engine::Vec feet, int facing, const engine::Palette& dye,
               float sheer) const {
    constexpr int kSheerRows = 8;
    const int across = engine::nearest(feet.x);
    const int floor = engine::nearest(feet.y);
    const int way = facing < 0 ? -1 : 1;
    // A canvas is quickest with four pixels at a time.
    const int wide = (box().w + 3) / 4 * 4;
    const int first = std::min(left_, kRoom.right() - wide);
    const int left = across + (way > 0 ? first : 1 - first - wide);
    const auto draw_rows = [&](const engine::Canvas& onto, int top, int rows) {
        onto.shade({left, floor + top, wide, rows},
                   [&dye, glyphs = glyphs_.data(), across, floor, way](int x, int y) {
                       return dye[glyphs[slot((x - across) * way, y - floor)]];
                   });
    };
    const int hem = sheer > 0 ? std::clamp(-kSheerRows, top_, std::max(top_, bottom_)) : bottom_;
    draw_rows(canvas, top_, hem - top_);
    for (int y = hem; y < bottom_; ++y)
        draw_rows(canvas.faded(1 - (sheer * static_cast<float>(kSheerRows + y + 1) / kSheerRows)), y, 1);
}

Cel Cel::edged() const {
    const engine::Rect around =
        engine::overlap(box().grown(1), {kRoom.x + 1, kRoom.y + 1, kSize - 2, kSize - 1});
    Cel copy = *this;
    copy.grow(around);
    for (int y = around.y; y < around.bottom(); ++y) {
        const char* row = &glyphs_[slot(around.x, y)];
        const char* below = y + 1 < kRoom.bottom() ? row + kSize : row;
        char* to = &copy.glyphs_[slot(around.x, y)];
        for (int i = 0; i < around.w; ++i) {
            const int touches = static_cast<int>((row[i - 1] | row[i + 1] | row[i - kSize] | below[i]) != 0);
            to[i] = static_cast<char>(row[i] | ('#' * touches * static_cast<int>(row[i] == '\0')));
        }
    }
    return copy;
}

}  // namespace afterglass::view::figures
