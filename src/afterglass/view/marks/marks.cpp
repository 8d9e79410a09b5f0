#include "afterglass/view/marks/marks.hpp"

namespace afterglass::view::marks {

void draw(const Brush&, const Sight&) {}
void draw_front(const Brush&, const Sight&) {}

}  // namespace afterglass::view::marks
