#include "firelight/view/people/people.hpp"

#include "firelight/view/people/dealers.hpp"
#include "firelight/view/people/feet.hpp"
#include "firelight/view/people/stranger.hpp"

namespace firelight::view {

void draw_people_outside(Frame& frame, const Sight& sight, const Stage& stage) {
    if (stage.door_open <= 0) return;
    draw_dealers(frame, sight, stage, Side::Outside);
    draw_stranger(frame, sight, stage, Side::Outside);
}

void draw_people_inside(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_feet_under_door(frame, sight, stage);
    draw_dealers(frame, sight, stage, Side::Inside);
    draw_stranger(frame, sight, stage, Side::Inside);
}

}  // namespace firelight::view
