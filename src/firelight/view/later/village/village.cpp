#include "firelight/view/later/village/village.hpp"

namespace firelight::view {

void draw_village(Frame& /*frame*/, const Sight& /*sight*/) {}

}  // namespace firelight::view
