#include "afterglass/view/rooms/rooms.hpp"

namespace afterglass::view::rooms {

void draw(const Brush& brush, const Sight& sight) {
    brush.paint.fill(inside_box(sight.seen.floors), kIron);
    for (int room = 0; room < sight.seen.room_count(); ++room) brush.paint.fill(room_box(room), kStone);
}

void draw_front(const Brush&, const Sight&) {}

}  // namespace afterglass::view::rooms
