#include "afterglass/view/land/stencil.hpp"

#include <algorithm>

namespace afterglass::view::land {
namespace {

std::vector<Run> runs_in(const engine::Surface& picture, auto& kept, auto keep) {
    std::vector<Run> runs;
    for (int y = 0; y < picture.height(); ++y) {
        const Color* row = picture.row(y);
        for (int x = 0; x < picture.width(); ++x) {
            if (row[x].a == 0) continue;
            if (x == 0 || row[x - 1].a == 0) runs.push_back({x, y, 0, static_cast<int>(kept.size())});
            ++runs.back().length;
            kept.push_back(keep(row[x]));
        }
    }
    return runs;
}

/// Calls `visit(to, run)` with what shows of each run, placed in keep coordinates.
void each_shown(std::span<const Run> runs, Layer& paint, int left, int top, auto visit) {
    const Rect box = paint.box;
    for (auto run = std::ranges::lower_bound(runs, box.y - top, {}, &Run::y); run != runs.end(); ++run) {
        const int y = top + run->y;
        if (y >= box.bottom()) return;
        const int from = std::max(left + run->x, box.x);
        const int to = std::min(left + run->x + run->length, box.right());
        if (from < to)
            visit(paint.row(y) + (from - box.x), Run{from, y, to - from, run->first + from - left - run->x});
    }
}

}  // namespace

Stencil::Stencil(const engine::Surface& drawn_in_ink) {
    runs_ = runs_in(drawn_in_ink, numbers_, [](Color color) { return color.r; });
}

void Stencil::print(Layer& paint, int left, int top, std::span<const Color> inks) const {
    each_shown(runs_, paint, left, top, [colors = inks.data(), this](Color* to, Run run) {
        const std::uint8_t* numbers = numbers_.data() + run.first;
        const auto at = [&](int i) { return engine::quad::as<std::uint32_t>(colors[numbers[i]]); };
        int i = 0;
        for (; i + engine::quad::kWidth <= run.length; i += engine::quad::kWidth)
            engine::quad::store(to + i, engine::quad::Pixels{at(i), at(i + 1), at(i + 2), at(i + 3)});
        for (; i < run.length; ++i) to[i] = colors[numbers[i]];
    });
}

Cutout::Cutout(const Layer& drawn) : box_(drawn.box) {
    runs_ = runs_in(drawn.pixels, colors_, [](Color color) {
        return Color{color.r, color.g, color.b, static_cast<std::uint8_t>(kLit)};
    });
}

void Cutout::paste(Layer& paint, float share) const {
    each_shown(runs_, paint, box_.x, box_.y, [&](Color* to, Run run) {
        const Color* from = colors_.data() + run.first;
        if (share >= 1) std::copy_n(from, run.length, to);
        for (int i = 0; share < 1 && i < run.length; ++i) {
            if (engine::dither(run.x + i, run.y) < share) to[i] = from[i];
        }
    });
}

}  // namespace afterglass::view::land
