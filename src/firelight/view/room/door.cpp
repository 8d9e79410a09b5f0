#include "firelight/view/room/door.hpp"

#include "firelight/view/room/timber.hpp"

namespace firelight::view {

void draw_door(Frame& frame, const Sight& /*sight*/, const Stage& stage) {
    const Canvas canvas = frame.lit();
    const int gap = nearest(stage.door_open * 30);
    if (gap == 0) canvas.fill(kUnderDoor, kVoid);
    draw_plank(canvas, {kDoorway.x + gap, kDoorway.y, kDoorway.w - gap, kDoorway.h - kUnderDoor.h}, 3.5F, 1);
}

}  // namespace firelight::view
