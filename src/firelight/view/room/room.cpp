#include "firelight/view/room/room.hpp"

#include "firelight/view/room/cabin.hpp"
#include "firelight/view/room/door.hpp"
#include "firelight/view/room/furnishings.hpp"
#include "firelight/view/room/gear.hpp"
#include "firelight/view/room/hearth.hpp"
#include "firelight/view/room/larder.hpp"
#include "firelight/view/room/lighting.hpp"
#include "firelight/view/room/omens.hpp"
#include "firelight/view/room/outdoors.hpp"
#include "firelight/view/room/window.hpp"
#include "firelight/view/room/woodpile.hpp"

namespace firelight::view {

void draw_room_back(Frame& frame, const Sight& sight, const Stage& stage) {
    frame.set_backdrop(sight.later != nullptr ? sight.later->cabin(sight.percept) : bare_cabin());
    draw_outdoors(frame, kWindow, sight, stage);
    if (stage.door_open > 0) draw_outdoors(frame, kDoorway, sight, stage);
    draw_window_light(frame, sight, stage);
    light_room(frame, sight, stage);
    draw_floor_shadows(frame);
    draw_later(&Later::back, frame, sight, stage);
}

void draw_room_fittings(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_hanging_furnishings(frame, sight, stage);
    draw_larder(frame, sight, stage);
    draw_haunted_wall(frame, sight);
    draw_gear(frame, sight, stage);
    draw_door(frame, sight, stage);
    draw_window(frame, sight);
    draw_woodpile(frame, sight);
    draw_rocking_chair(frame, sight);
    draw_bedroll(frame, sight);
    draw_chopping_block(frame, sight);
    draw_later(&Later::fittings, frame, sight, stage);
}

void draw_room_front(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_hearth(frame, sight, stage);
    draw_near_furnishings(frame);
    draw_dust(frame, sight.moment.seconds);
    draw_sunbeams(frame, sight, stage);
    draw_later(&Later::front, frame, sight, stage);
}

void draw_empty_room(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_room_back(frame, sight, stage);
    draw_room_fittings(frame, sight, stage);
    draw_room_front(frame, sight, stage);
}

}  // namespace firelight::view
