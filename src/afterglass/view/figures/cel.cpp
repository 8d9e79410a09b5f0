#include "afterglass/view/figures/cel.hpp"

#include <algorithm>
#include <cstdlib>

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
    const engine::Vec start{engine::nearest(from.x), engine::nearest(from.y)};
    const engine::Vec run = engine::Vec{engine::nearest(to.x), engine::nearest(to.y)} - start;
    const int steps = std::max({std::abs(engine::whole(run.x)), std::abs(engine::whole(run.y)), 1});
    for (int step = 0; step <= steps; ++step) {
        const engine::Vec point = start + run * (static_cast<float>(step) / static_cast<float>(steps));
        put(engine::nearest(point.x), engine::nearest(point.y), glyph);
    }
}

Cel Cel::laid_down() const {
    constexpr int kHalfHeight = 6;
    constexpr int kBack = -2;
    Cel lying;
    for (int y = top_; y < bottom_; ++y) {
        for (int x = left_; x < right_; ++x) {
            if (at(x, y) != '\0') lying.put(y + kHalfHeight, kBack - x - 1, at(x, y));
        }
    }
    return lying;
}

void Cel::draw(const engine::Canvas& canvas, engine::Vec feet, int facing, const engine::Palette& dye) const {
    shade(canvas, feet, facing, [&dye](char glyph, int, int) { return dye[glyph]; });
}

Cel Cel::edged() const {
    const engine::Rect around = engine::overlap(box().grown(1), {kRoom.x + 1, kRoom.y + 1, kSize - 2, kSize - 1});
    Cel copy = *this;
    copy.grow(around);
    for (int y = around.y; y < around.bottom(); ++y) {
        const char* row = &glyphs_[slot(around.x, y)];
        const char* below = y + 1 < kRoom.bottom() ? row + kSize : row;
        char* to = &copy.glyphs_[slot(around.x, y)];
        for (int i = 0; i < around.w; ++i) {
            const bool touches = (row[i - 1] | row[i + 1] | row[i - kSize] | below[i]) != 0;
            to[i] = row[i] == '\0' && touches ? '#' : row[i];
        }
    }
    return copy;
}

}  // namespace afterglass::view::figures
