#include "afterglass/view/land/stencil.hpp"

#include <algorithm>

namespace afterglass::view::land {

Stencil::Stencil(const engine::Surface& drawn_in_ink) : width_(drawn_in_ink.width()) {
    for (int y = 0; y < drawn_in_ink.height(); ++y) {
        for (int x = 0; x < width_; ++x) {
            if (drawn_in_ink.at(x, y).r == 0) continue;
            if (x == 0 || drawn_in_ink.at(x - 1, y).r == 0) runs_.push_back({x, y, 0, static_cast<int>(numbers_.size())});
            ++runs_.back().length;
            numbers_.push_back(drawn_in_ink.at(x, y).r);
        }
    }
}

void Stencil::print(Layer& paint, int left, int top, std::span<const Color> inks) const {
    const Rect box = paint.box;
    const Color* const colors = inks.data();
    for (const Run run : runs_) {
        const int y = top + run.y;
        if (y < box.y || y >= box.bottom()) continue;
        const int start = left + run.x - box.x;
        const int end = std::min(run.length, box.w - start);
        const std::uint8_t* const numbers = numbers_.data() + run.first;
        Color* const row = paint.row(y);
        for (int i = std::max(0, -start); i < end; ++i) row[start + i] = colors[numbers[i]];
    }
}

}  // namespace afterglass::view::land
