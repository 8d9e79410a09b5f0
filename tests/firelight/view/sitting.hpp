#pragma once

#include "firelight/view/sight.hpp"
#include "firelight/view/view.hpp"

namespace firelight::view {

// A night posed for its picture: past the omens, with a burning fire and nothing held.
struct Sitting {
    static constexpr Ticks kNow = 4000;

    Percept percept{.phase = Phase::Night, .tick = kNow, .time = kNow, .hearth = {.level = kFireBurning}};
    Memory memory{};
    Moment moment{.seconds = 10};

    void happened(EventKind kind, double seconds_ago, int amount = 0) {
        const Ticks ago = core::to_ticks(seconds_ago);
        memory.note({.event = {.kind = kind, .amount = amount},
                     .tick = percept.tick - ago,
                     .time = percept.time - ago});
    }

    [[nodiscard]] Sight sight() const { return {percept, memory, moment}; }

    [[nodiscard]] Frame picture() const {
        Frame frame;
        draw(frame, percept, memory, moment);
        return frame;
    }
};

// How many pixels of a box differ in colour on the lit layer, or at all on the glow layer.
inline int pixels_changed(const Frame& a, const Frame& b, Rect box = kRoom) {
    int changed = 0;
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            const bool lit = faded(a.lit_layer().at(x, y), 0) != faded(b.lit_layer().at(x, y), 0);
            if (lit || a.glow_layer().at(2 * x, 2 * y) != b.glow_layer().at(2 * x, 2 * y)) ++changed;
        }
    }
    return changed;
}

}  // namespace firelight::view
