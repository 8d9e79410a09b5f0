#include "firelight/view/room/room.hpp"

#include "firelight/view/room/cabin.hpp"
#include "firelight/view/room/door.hpp"
#include "firelight/view/room/hearth.hpp"
#include "firelight/view/room/lighting.hpp"
#include "firelight/view/room/outdoors.hpp"
#include "firelight/view/room/window.hpp"

namespace firelight::view {

void draw_room_back(Frame& frame, const Sight& sight, const Stage& stage) {
    frame.set_backdrop(bare_cabin());
    draw_outdoors(frame, kWindow, sight, stage);
    if (stage.door_open > 0) draw_outdoors(frame, kDoorway, sight, stage);
    light_room(frame, sight, stage);
}

void draw_room_fittings(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_window(frame, sight);
    draw_door(frame, sight, stage);
}

void draw_room_front(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_hearth(frame, sight, stage);
}

void draw_empty_room(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_room_back(frame, sight, stage);
    draw_room_fittings(frame, sight, stage);
    draw_room_front(frame, sight, stage);
}

}  // namespace firelight::view
