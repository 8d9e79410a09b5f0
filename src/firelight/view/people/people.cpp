#include "firelight/view/people/people.hpp"

namespace firelight::view {

void draw_people_outside(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

void draw_people_inside(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

}  // namespace firelight::view
