#include "afterglass/view/marks/marks.hpp"

#include "afterglass/view/marks/candles.hpp"
#include "afterglass/view/marks/pointers.hpp"
#include "afterglass/view/marks/routes.hpp"
#include "afterglass/view/marks/wards.hpp"

namespace afterglass::view::marks {

void draw(const Brush& brush, const Sight& sight) {
    if (brush.side == Side::Keep) return draw_gate_ward(brush, sight);
    draw_trails(brush, sight);
    draw_posts(brush, sight);
    draw_candles(brush, sight);
    draw_wards(brush, sight);
}

void draw_front(const Brush& brush, const Sight& sight) {
    if (brush.side == Side::Tain) draw_omens(brush, sight);
    draw_pointers(brush, sight);
}

}  // namespace afterglass::view::marks
