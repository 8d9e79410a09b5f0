#include "firelight/view/later/endings/endings.hpp"

namespace firelight::view {

void draw_ending(Frame& /*frame*/, const Sight& /*sight*/) {}

}  // namespace firelight::view
