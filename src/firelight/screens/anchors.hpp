#pragma once

#include "core/per_enum.hpp"
#include "firelight/screens/showing.hpp"

namespace firelight::screens {

/// A point of the 320 x 180 room.
struct Point {
    int x = 0;
    int y = 0;
};

/// P-IN-2, P-IN-3: where controls sit in the room, each near its subject and clear of the tells.
struct Anchors {
    core::PerEnum<Spot, Point> embers;
    Point window;
    Point fire;
    Point stranger;
};

}  // namespace firelight::screens
