#include "firelight/view/later/room/room.hpp"

namespace firelight::view {

void draw_later_back(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

void draw_later_fittings(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

void draw_later_front(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

void draw_over_the_eyes(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

}  // namespace firelight::view
