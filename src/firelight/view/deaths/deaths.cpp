#include "firelight/view/deaths/deaths.hpp"

#include "firelight/view/room/room.hpp"

namespace firelight::view {

void draw_death_in_cabin(Frame& frame, const Sight& sight) { draw_empty_room(frame, sight, stage_of(sight)); }

}  // namespace firelight::view
