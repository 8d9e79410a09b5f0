#include "firelight/view/title.hpp"

namespace firelight::view {

void draw_title(Frame& frame, const Moment& /*moment*/) { frame.lit().fill(kRoom, kInk); }

}  // namespace firelight::view
