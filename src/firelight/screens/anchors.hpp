#pragma once

#include "firelight/rules/vocabulary.hpp"
#include "firelight/screens/showing.hpp"

namespace firelight::screens {

/// A point of the 320 x 180 room.
struct Point {
    int x = 0;
    int y = 0;
};

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// P-IN-2, P-IN-3: where controls sit in the room, each near its subject and clear of the tells.
struct Anchors {
    PerEnum<Spot, Point> embers;
    Point window;
    Point fire;
    Point stranger;
    Point hatch;
    Point rack;
    PerEnum<Corner, Point> sconces;
    PerEnum<Corner, Point> goblins;
    Area curtains;
    Area cabinet;
    PerEnum<Place, Point> places;  ///< In the picture of the village.
};

}  // namespace firelight::screens
