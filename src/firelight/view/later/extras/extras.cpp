#include "firelight/view/later/extras/extras.hpp"

namespace firelight::view {

void draw_extras(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

}  // namespace firelight::view
