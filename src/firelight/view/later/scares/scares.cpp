#include "firelight/view/later/scares/scares.hpp"

namespace firelight::view {

void draw_jump_scare(Frame& /*frame*/, const Sight& /*sight*/) {}

void draw_window_scare(Frame& /*frame*/, const Sight& /*sight*/) {}

}  // namespace firelight::view
