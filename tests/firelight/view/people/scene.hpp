#pragma once

#include "firelight/view/people/people.hpp"

namespace firelight::view::test {

// A night by a burning fire, drawn with the people alone on an empty frame.
struct Scene {
    Percept percept;
    Memory memory;
    float seconds = 10;

    Scene() {
        percept.phase = Phase::Night;
        percept.tick = 3000;
        percept.hearth.level = kFireBurning;
    }

    Scene& happened(Event event, double seconds_ago) {
        memory.note({.event = event, .tick = percept.tick - core::to_ticks(seconds_ago)});
        return *this;
    }

    // Someone came in or went out, and the door swung for them.
    Scene& passed_door(Event event, double seconds_ago) {
        return happened(event, seconds_ago).happened({.kind = EventKind::DoorOpened}, seconds_ago);
    }

    [[nodiscard]] Frame drawn() const {
        Frame frame;
        const Sight sight{percept, memory, {.seconds = seconds}};
        const Stage stage = stage_of(sight);
        draw_people_outside(frame, sight, stage);
        draw_people_inside(frame, sight, stage);
        return frame;
    }
};

inline int count_pixels(const Surface& surface, Rect area, auto matches) {
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) count += matches(surface.at(x, y)) ? 1 : 0;
    }
    return count;
}

inline bool is_red(Color color) { return color.r > 60 && color.r > 2 * color.g && color.r > 2 * color.b; }

// The pixels of somebody's body in a part of the room.
inline int body_pixels(const Frame& frame, Rect area = kRoom) {
    return count_pixels(frame.lit_layer(), area,
                        [](Color color) { return color.a >= static_cast<int>(Mark::Rimmed); });
}

}  // namespace firelight::view::test
