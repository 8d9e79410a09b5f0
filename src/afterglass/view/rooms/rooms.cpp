#include "afterglass/view/rooms/rooms.hpp"

#include "afterglass/view/rooms/fire.hpp"
#include "afterglass/view/rooms/frame.hpp"
#include "afterglass/view/rooms/mirrors.hpp"
#include "afterglass/view/rooms/rifts.hpp"
#include "afterglass/view/rooms/room.hpp"

namespace afterglass::view::rooms {

void draw(const Brush& brush, const Sight& sight) {
    const Percept& seen = sight.seen;
    for (int room = 0; room < seen.room_count(); ++room) {
        if (brush.shows(room_box(room))) draw_room(brush, sight, room);
    }
    if (brush.side == Side::Keep) draw_housing_mirrors(brush, sight);
    draw_frame(brush, seen.floors);
    if (brush.side == Side::Tain) {
        draw_rifts(brush, sight);
        draw_veil_mirrors(brush, sight);
        return;
    }
    for (int room = 0; room < seen.room_count(); ++room) {
        if (seen.rooms[room].burning()) draw_fire(brush, sight, room);
    }
}

void draw_front(const Brush& brush, const Sight& sight) {
    if (brush.side == Side::Tain) return;
    for (int room = 0; room < sight.seen.room_count(); ++room) {
        if (sight.seen.rooms[room].burning()) draw_fire_front(brush, sight, room);
    }
}

}  // namespace afterglass::view::rooms
