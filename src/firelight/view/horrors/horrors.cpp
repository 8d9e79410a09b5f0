#include "firelight/view/horrors/horrors.hpp"

#include "firelight/view/room/room.hpp"

namespace firelight::view {

void draw_horrors_outside(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

void draw_horrors_inside(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

void draw_eyes_in_the_dark(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

void draw_death_by_horror(Frame& frame, const Sight& sight) {
    draw_empty_room(frame, sight, stage_of(sight));
}

}  // namespace firelight::view
