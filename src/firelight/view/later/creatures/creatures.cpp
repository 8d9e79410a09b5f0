#include "firelight/view/later/creatures/creatures.hpp"

namespace firelight::view {

void draw_creatures(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

void draw_slot_view(Frame& /*frame*/, const Sight& /*sight*/, const Stage& /*stage*/) {}

void draw_death_by_creatures(Frame& /*frame*/, const Sight& /*sight*/) {}

}  // namespace firelight::view
