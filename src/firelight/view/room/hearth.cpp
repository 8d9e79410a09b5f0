#include "firelight/view/room/hearth.hpp"

#include "firelight/view/room/flame.hpp"

namespace firelight::view {

void draw_hearth(Frame& frame, const Sight& sight, const Stage& stage) {
    frame.lit().ellipse(kFire, {24, 8}, kIron);
    const Flame flame{.base = kFire, .size = {10 + 5 * stage.fire, 10 * stage.fire}, .blue = stage.salt_blue};
    draw_flame(frame, flame, sight.moment.seconds);
    draw_sparks(frame, flame, whole(stage.fire * 4), sight.moment.seconds);
}

}  // namespace firelight::view
