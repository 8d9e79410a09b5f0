#include "afterglass/view/rooms/look.hpp"

#include "afterglass/view/rooms/decor.hpp"
#include "afterglass/view/rooms/ruin.hpp"

namespace afterglass::view::rooms {

namespace {

/// Furniture fades a little into the wall as far up as people stand, so that they show against it.
void sink_into(const engine::Surface& wall, const engine::Canvas& canvas) {
    canvas.shade(kAir, [&](int x, int y) {
        return faded(wall.at(x, y), 0.2F * engine::progress(static_cast<float>(y), 4, 9));
    });
}

}  // namespace

engine::Surface paint_still(const Look& look) {
    const Decor& decor = decor_of(look.kind);
    engine::Surface picture(kAir.w, kAir.h);
    const engine::Canvas canvas(picture);
    build_wall(canvas, decor.wall, look);
    const engine::Surface wall = picture;
    decor.furnish(Fitter{canvas, look});
    if (!look.twin) sink_into(wall, canvas);
    if (look.twin) drown(picture, static_cast<int>(look.kind) + (16 * look.copy));
    if (look.scorched) scorch(picture);
    if (look.haunted) haunt(picture);
    if (look.broken) wreck(picture);
    if (look.mirrored) {
        for (int y = 0; y < kAir.h; ++y) std::reverse(picture.row(y), picture.row(y) + kAir.w);
    }
    return picture;
}

}  // namespace afterglass::view::rooms
