#pragma once

#include "firelight/view/sight.hpp"
#include "firelight/view/view.hpp"

namespace firelight::view::horrors {

// A lit night to change and then draw.
struct Staging {
    Percept percept;
    Memory memory;
    Moment moment{.seconds = 10};

    Staging() {
        percept.phase = Phase::Night;
        percept.tick = 3000;
        percept.hearth.level = kFireBurning;
    }

    void recall(EventKind kind, double seconds_ago) {
        memory.note({.event = {.kind = kind}, .tick = percept.tick - core::to_ticks(seconds_ago)});
    }

    [[nodiscard]] Frame drawn() const {
        Frame frame;
        draw(frame, percept, memory, moment);
        return frame;
    }
};

struct Patch {
    int pixels = 0;
    int width = 0;
};

// The pixels of the glow layer that pass `wanted`, within a box of the lit layer.
[[nodiscard]] Patch find_glow(const Frame& frame, Rect box, auto wanted) {
    const Rect area = fine(box);
    Patch patch;
    int first = -1;
    for (int x = area.x; x < area.right(); ++x) {
        for (int y = area.y; y < area.bottom(); ++y) {
            if (!wanted(frame.glow_layer().at(x, y))) continue;
            if (first < 0) first = x;
            patch = {patch.pixels + 1, x - first + 1};
        }
    }
    return patch;
}

inline bool is_amber(Color color) { return color == kAmber; }
inline bool is_drawn(Color color) { return color.a != 0; }

}  // namespace firelight::view::horrors
