#pragma once

#include <algorithm>

#include "firelight/screens/anchors.hpp"
#include "firelight/view/layout.hpp"

// Where the screens' controls sit, from where the view draws their subjects.
namespace firelight {

constexpr screens::Point point(engine::Vec at, int right = 0, int down = 0) {
    return {static_cast<int>(at.x) + right, static_cast<int>(at.y) + down};
}

inline constexpr screens::Anchors kAnchors = [] {
    using namespace view;
    using screens::Spot;
    screens::Anchors at{
        .embers = {{point(embers::kAtWindow), point(embers::kAtDoor), point(embers::kAtTraps),
                    point(embers::kAtLanternHook), point(embers::kAtMeatRack), point(embers::kAtRightWall)}},
        .window = {kSill.x + (kSill.w / 2), kFloorRow - 4},
        .fire = point(kFire, -26, -50),
        .stranger = point(kStrangerSeat, 56, -12),
        .hatch = {kHatch.x - 24, kHatch.y + 5},
        .rack = {kMeatRack.x + (kMeatRack.w / 2), kShelf.y - 2},
        .curtains = {kWindow.x, kWindow.y, kWindow.w, kWindow.h},
        .cabinet = {kCabinet.x, kCabinet.y - 14, kCabinet.w, kCabinet.h + 14},
    };
    at.embers[Spot::Hatch] = {kHatch.x + (kHatch.w / 2), kHatch.y - 5};
    at.embers[Spot::Fireside] = point(kDryingRack, 0, -10);
    at.embers[Spot::Bedroll] = point(kBedroll, 0, -12);
    at.embers[Spot::LeftWall] = {kSill.x, kSill.y + 12};
    for (const Corner corner : core::every<Corner>()) {
        const auto index = static_cast<std::size_t>(corner);
        at.sconces[corner] = point(kSconces[index], 0, -4);
        at.goblins[corner] = point(kCorners[index], 0, -6);
        at.embers.values[static_cast<std::size_t>(Spot::BackLeft) + index] = at.sconces[corner];
    }
    std::ranges::transform(kPlaces, at.places.values.begin(), [](engine::Vec place) { return point(place); });
    return at;
}();

}  // namespace firelight
