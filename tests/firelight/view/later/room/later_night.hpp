#pragma once

#include <algorithm>

#include "firelight/view/sitting.hpp"

namespace firelight::view {

inline constexpr int kPlainToSee = 20;  // pixels

inline Sitting night(int number, Sky sky) {
    Sitting sitting;
    sitting.percept.night = number;
    sitting.percept.sky = sky;
    return sitting;
}

// Makes a change to a sitting, and counts the pixels of a box that it alters.
inline int effect_of(Sitting& sitting, Rect box, auto change) {
    const Frame before = sitting.picture();
    change(sitting.percept);
    return pixels_changed(before, sitting.picture(), box);
}

// Counts the pixels of a box that an event alters, `seconds_ago`.
inline int trace_of(Sitting sitting, Rect box, EventKind kind, double seconds_ago) {
    const Frame before = sitting.picture();
    sitting.happened(kind, seconds_ago);
    return pixels_changed(before, sitting.picture(), box);
}

// The mean colour of a box before lighting, with the glow over it.
inline Color mean_color(const Frame& frame, Rect box) {
    std::array<int, 3> sum{};
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            const Color paint = frame.lit_layer().at(x, y);
            const Color glow = frame.glow_layer().at(2 * x, 2 * y);
            const auto shown = [&](int under, int over) {
                return std::min(255, under * (255 - glow.a) / 255 + over);
            };
            sum = {sum[0] + shown(paint.r, glow.r), sum[1] + shown(paint.g, glow.g),
                   sum[2] + shown(paint.b, glow.b)};
        }
    }
    const auto mean = [&](int total) { return static_cast<std::uint8_t>(total / (box.w * box.h)); };
    return {mean(sum[0]), mean(sum[1]), mean(sum[2]), 255};
}

inline int difference(Color a, Color b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
}
inline int brightness(Color color) { return difference(color, {}); }

}  // namespace firelight::view
