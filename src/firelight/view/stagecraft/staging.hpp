#pragma once

#include "firelight/view/room/stage.hpp"

// What the scenes share: time, the camera and the room behind the action.
namespace firelight::view {

// A beat of death_beats.hpp, in the view's floats.
constexpr float beat(double seconds) { return static_cast<float>(seconds); }

// 0..1 in `count` sudden pulls with a rest after each: how dead things move.
[[nodiscard]] float in_jerks(float share, int count);

// Points the camera as near to `focus` as it can without showing anything beyond the room.
void aim(Frame& frame, Vec focus, float zoom);

// Adds to the camera's shake, by up to `pixels` of the picture as shown.
void shake(Frame& frame, float pixels, float seconds);

// Sets the shake in pixels of the room, so that it grows as the camera closes in.
void rattle(Frame& frame, float pixels, float seconds);

// The place in the room that the camera shows at a place on the 320 x 180 screen.
[[nodiscard]] Vec under(const Frame& frame, Vec on_screen);

// The part of the room that the camera sees, and the glow layer clipped to it, so that a close-up costs
// no more than it shows.
[[nodiscard]] Rect in_shot(const Frame& frame);
[[nodiscard]] Canvas glow_in_shot(Frame& frame);

// Aims, and gives the part of the glow layer that is then in view, with room for a shake to follow.
Canvas shoot(Frame& frame, Vec focus, float zoom);

// Scales every light that has been set so far.
void dim_lights(Frame& frame, float share);

void darken_edges(Frame& frame, float reach);

// A moment's darkness about `when`, 0..1, in which one shape can become another.
[[nodiscard]] float gutter(float now, float when);

// A tint that sinks a creature `amount` into the dark. By a dead fire it is seen by the moon.
[[nodiscard]] Color gloom(const Stage& stage, float amount);

// The night as it was, but for the stranger, whom the scene draws itself.
[[nodiscard]] Percept without_stranger(Percept percept);

// The same sight of a changed percept.
[[nodiscard]] inline Sight seeing(const Percept& percept, const Sight& sight) {
    return {percept, sight.memory, sight.moment, sight.later};
}

// The room's first pass with whatever was at the window, and its second with whoever was in it.
void draw_backdrop(Frame& frame, const Sight& sight, const Stage& stage);
void draw_furnishings(Frame& frame, const Sight& sight, const Stage& stage);

// The furnishings and then the fire: all that goes over the view outdoors.
void draw_indoors(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view
