#include "firelight/view/stagecraft/staging.hpp"

#include "firelight/view/quake.hpp"

#include <algorithm>

#include "firelight/view/horrors/horrors.hpp"
#include "firelight/view/people/people.hpp"
#include "firelight/view/room/room.hpp"

namespace firelight::view {

float in_jerks(float share, int count) {
    constexpr float kPull = 0.35F;  // of each jerk's time; the rest is stillness
    const float jerks = clamp01(share) * static_cast<float>(count);
    const float done = static_cast<float>(whole(jerks)) + ease_out(progress(fraction(jerks), 0, kPull));
    return done / static_cast<float>(count);
}

void aim(Frame& frame, Vec focus, float zoom) {
    Camera& camera = frame.effects.camera;
    camera.zoom = std::max(zoom, 1.0F);
    const Vec half = kRoom.centre() * (1 / camera.zoom);
    camera.focus = {std::clamp(focus.x, half.x, kRoom.w - half.x),
                    std::clamp(focus.y, half.y, kRoom.h - half.y)};
}

void shake(Frame& frame, float pixels, float seconds) {
    Camera& camera = frame.effects.camera;
    camera.shake = camera.shake + quake(pixels, seconds) * (1 / camera.zoom);
}

void rattle(Frame& frame, float pixels, float seconds) {
    frame.effects.camera.shake = quake(pixels, seconds);
}

Vec under(const Frame& frame, Vec on_screen) {
    const Camera& camera = frame.effects.camera;
    return camera.focus + rotated(on_screen - kRoom.centre(), -camera.tilt) * (1 / camera.zoom);
}

Rect in_shot(const Frame& frame) {
    const Camera& camera = frame.effects.camera;
    const Vec first = under(frame, {0, 0}) - camera.focus;
    const Vec second = under(frame, {kRoom.w, 0}) - camera.focus;
    const Vec half{std::max(std::abs(first.x), std::abs(second.x)),
                   std::max(std::abs(first.y), std::abs(second.y))};
    const int margin = 2 + whole(length(camera.shake) + frame.effects.blur);
    return box_around(camera.focus - half, camera.focus + half).grown(margin);
}

Canvas glow_in_shot(Frame& frame) { return frame.glow().clipped(fine(in_shot(frame))); }

Canvas shoot(Frame& frame, Vec focus, float zoom) {
    aim(frame, focus, zoom);
    return frame.glow().clipped(fine(in_shot(frame).grown(2)));
}

void dim_lights(Frame& frame, float share) {
    Lighting& lighting = frame.lighting;
    lighting.ambient = mix(rgb(0), lighting.ambient, share);
    lighting.key.strength *= share;
    for (Light& light : lighting.lights) light.strength *= share;
}

void darken_edges(Frame& frame, float reach) { frame.effects.vignettes.push_back({kVoid, reach}); }

float gutter(float now, float when) { return arch(progress(now, when - 0.18F, when + 0.18F)); }

Color gloom(const Stage& stage, float amount) {
    const float cold = 1 - progress(stage.fire, 0, 1.5F);
    return faded(mix(kVoid, kNight, cold * (1 - amount)), mix(amount, 1.0F, 0.35F * cold));
}

Percept without_stranger(Percept percept) {
    percept.stranger = {};
    return percept;
}

void draw_backdrop(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_room_back(frame, sight, stage);
    draw_horrors_outside(frame, sight, stage);
}

void draw_furnishings(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_room_fittings(frame, sight, stage);
    draw_people_inside(frame, sight, stage);
}

void draw_indoors(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_furnishings(frame, sight, stage);
    draw_room_front(frame, sight, stage);
}

}  // namespace firelight::view
