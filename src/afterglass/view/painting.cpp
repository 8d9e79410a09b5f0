#include "afterglass/view/painting.hpp"

#include <algorithm>

namespace afterglass::view {
namespace {

constexpr int kRowsAtATime = 64;

void size_plate(Plate& plate, Rect shown, int floors) {
    plate.paint.cover(shown);
    const int width = std::min(shown.w, kGrounds.w);
    const int left = std::clamp(shown.x, kGrounds.x, kGrounds.right() - width);
    const auto rows_from = [&](int highest) {
        const int top = std::min(std::max(shown.y, highest), shown.bottom());
        return Rect{left, top, width, shown.bottom() - top};
    };
    plate.light.cover(rows_from(roof_row(floors) - kCrownHeight));
    plate.glow.cover(rows_from(kGrounds.y));
    plate.glow.pixels.clear();
}

}  // namespace

void Layer::cover(Rect area) {
    box = area;
    if (pixels.width() != area.w || pixels.height() < area.h)
        pixels = engine::Surface(area.w, ((area.h / kRowsAtATime) + 1) * kRowsAtATime);
}

void Painting::begin(const Lens& through, int floors, int reflected) {
    lens = through;
    const Rect world = lens.world();
    const auto rows = [&](int top, int bottom) { return Rect{world.x, top, world.w, std::max(0, bottom - top)}; };
    const Rect above = rows(world.y, std::min(world.bottom(), kVeilRow));
    const Rect below = rows((2 * kVeilRow) - world.bottom(), std::min((2 * kVeilRow) - world.y, kVeilRow));
    const Rect mirrored = rows(std::max(below.y, reflected), below.bottom());

    Rect needed = above.h > 0 ? above : mirrored;
    if (above.h > 0 && mirrored.h > 0) needed = rows(std::min(above.y, mirrored.y), kVeilRow);
    size_plate(keep, needed, floors);
    size_plate(tain, below, floors);
    ripples.assign(static_cast<std::size_t>(below.h), {});
    vignette = fade = {};
}

}  // namespace afterglass::view
