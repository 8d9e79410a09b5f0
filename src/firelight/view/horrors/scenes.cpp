#include "firelight/view/horrors/scenes.hpp"

#include <algorithm>

#include "firelight/view/people/people.hpp"
#include "firelight/view/room/room.hpp"

namespace firelight::view::horrors {

Canvas shoot(Frame& frame, Vec focus, float zoom) {
    constexpr int kShakeMargin = 4;
    Camera& camera = frame.effects.camera;
    camera.zoom = std::max(zoom, 1.0F);
    const Vec half = kRoom.centre() * (1 / camera.zoom);
    camera.focus = {std::clamp(focus.x, half.x, kRoom.w - half.x),
                    std::clamp(focus.y, half.y, kRoom.h - half.y)};
    return frame.glow().clipped(
        fine(box_around(camera.focus - half, camera.focus + half).grown(kShakeMargin)));
}

void shake(Frame& frame, float pixels, float seconds) {
    frame.effects.camera.shake = Vec{wobble(seconds * 26, 1), wobble(seconds * 26, 2)} * pixels;
}

void draw_indoors(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_room_fittings(frame, sight, stage);
    draw_people_inside(frame, sight, stage);
    draw_room_front(frame, sight, stage);
}

}  // namespace firelight::view::horrors
