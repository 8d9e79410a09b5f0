#include "afterglass/view/painting.hpp"

#include <algorithm>

namespace afterglass::view {
namespace {

constexpr int kRowsAtATime = 64;
constexpr int kLampsReach = 8;

/// Its width does not change as the camera pans.
Rect part_of(Rect shown, Rect bounds) {
    const int width = std::min(shown.w, bounds.w);
    const int top = std::min(std::max(shown.y, bounds.y), shown.bottom());
    return {std::clamp(shown.x, bounds.x, bounds.right() - width), top, width, shown.bottom() - top};
}

void size_plate(Plate& plate, Rect shown, Rect lit) {
    plate.paint.cover(shown);
    plate.light.cover(part_of(shown, lit));
    plate.glow.cover(part_of(shown, kGrounds));
    plate.glow.pixels.clear();
}

}  // namespace

void Layer::cover(Rect area) {
    box = area;
    if (pixels.width() != area.w || pixels.height() <= area.h)
        pixels = engine::Surface(area.w, ((area.h / kRowsAtATime) + 1) * kRowsAtATime);
}

void Painting::begin(const Lens& through, int floors, int reflected, bool dark) {
    lens = through;
    const Rect world = lens.world();
    const auto rows = [&](int top, int bottom) {
        return Rect{world.x, top, world.w, std::max(0, bottom - top)};
    };
    const Rect above = rows(world.y, std::min(world.bottom(), kVeilRow));
    const Rect below = rows((2 * kVeilRow) - world.bottom(), std::min((2 * kVeilRow) - world.y, kVeilRow));
    const Rect mirrored = rows(std::max(below.y, reflected), below.bottom());

    Rect needed = above.h > 0 ? above : mirrored;
    if (above.h > 0 && mirrored.h > 0) needed = rows(std::min(above.y, mirrored.y), kVeilRow);
    // The Tain has no lamps out of doors. The keep has them on its road, which is worth lighting only in the
    // dark.
    const Rect walls{-kLampsReach, roof_row(floors) - kLampsReach, kWidth + (2 * kLampsReach), 0};
    const Rect with_road{kGrounds.x, walls.y, kWidth - kGrounds.x + (3 * kLampsReach), 0};
    size_plate(keep, needed, dark ? with_road : walls);
    size_plate(tain, below, walls);
    ripples.assign(static_cast<std::size_t>(below.h), {});
    vignette = fade = {};
}

}  // namespace afterglass::view
