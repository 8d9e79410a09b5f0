#include "firelight/view/later/creatures/close_ups.hpp"

namespace firelight::view::creatures {

void draw_cellar_close_up(engine::Frame& /*frame*/, float /*seconds*/) {}
void draw_guest_close_up(engine::Frame& /*frame*/, float /*seconds*/) {}
void draw_goblins_close_up(engine::Frame& /*frame*/, float /*seconds*/) {}
void draw_flood_close_up(engine::Frame& /*frame*/, float /*seconds*/) {}

}  // namespace firelight::view::creatures
