#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// A poured ridge of salt, running right from `start`.
inline void draw_salt_line(const Canvas& canvas, Vec start, int length) {
    for (int along = 0; along < length; ++along) {
        const int x = whole(start.x) + along;
        const int y = whole(start.y);
        const int height =
            along < 2 || along > length - 3 ? 1 : 1 + nearest(0.8F * noise(static_cast<float>(x) / 3, y));
        canvas.fill({x, y - height, 1, height}, rgb(0xffffff));
        canvas.plot(x, y, scatter(x, y) < 0.5F ? kFrost : kSnow);
        if (scatter(x, 1) < 0.2F) canvas.plot(x, y + 2, kSnow);
    }
}

}  // namespace firelight::view
