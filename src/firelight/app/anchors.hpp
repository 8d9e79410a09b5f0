#pragma once

#include "firelight/screens/anchors.hpp"
#include "firelight/view/layout.hpp"

// Where the screens' controls sit, from where the view draws their subjects.
namespace firelight {

constexpr screens::Point point(engine::Vec at, int right = 0, int down = 0) {
    return {static_cast<int>(at.x) + right, static_cast<int>(at.y) + down};
}

inline constexpr screens::Anchors kAnchors{
    .embers = {{point(view::embers::kAtWindow), point(view::embers::kAtDoor), point(view::embers::kAtTraps),
                point(view::embers::kAtLanternHook), point(view::embers::kAtMeatRack),
                point(view::embers::kAtRightWall)}},
    .window = {view::kSill.x + (view::kSill.w / 2), view::kFloorRow + 2},
    .fire = point(view::kFire, -20, -44),
    .stranger = point(view::kStrangerSeat, 66, -12),
};

}  // namespace firelight
