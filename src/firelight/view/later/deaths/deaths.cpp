#include "firelight/view/later/deaths/deaths.hpp"

namespace firelight::view {

void draw_later_death(Frame& /*frame*/, const Sight& /*sight*/) {}

}  // namespace firelight::view
