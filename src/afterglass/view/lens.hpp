#pragma once

#include "afterglass/view/geometry.hpp"

namespace afterglass::view {

/// Where the world lies in the window at one moment. The screen is measured in CSS pixels.
struct Lens {
    Vec window{1, 1};
    Vec origin{};          ///< Where the world's (0, 0) is on the screen.
    float step = 1;        ///< The size of a step on the screen: a whole number of device pixels.
    bool flipped = false;  ///< The world's y runs up, so the Tain is upright.

    [[nodiscard]] constexpr Vec to_screen(Vec world) const {
        return origin + (Vec{world.x, flipped ? -world.y : world.y} * step);
    }
    [[nodiscard]] constexpr Vec to_world(Vec screen) const {
        const Vec steps{(screen.x - origin.x) / step, (screen.y - origin.y) / step};
        return {steps.x, flipped ? -steps.y : steps.y};
    }

    /// Holds every pixel that shows. Its size does not change as the camera pans.
    [[nodiscard]] constexpr Rect world() const {
        const Vec corner = to_world({0, flipped ? window.y : 0});
        return {engine::whole(corner.x), engine::whole(corner.y), engine::whole(window.x / step) + 2,
                engine::whole(window.y / step) + 2};
    }

    bool operator==(const Lens&) const = default;
};

}  // namespace afterglass::view
