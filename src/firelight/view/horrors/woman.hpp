#pragma once

#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::horrors {

struct Arm {
    Vec elbow{};
    Claw claw{};
};

// One pose of the woman at the window.
struct Woman {
    Joint head{};   // between the eye and the socket; at scale 1 her hair is 38 pixels across
    Joint chest{};  // the pit of her throat
    Arm left{};     // on the left of the picture
    Arm right{};
    float jaw = 0;        // how much further than slack it hangs, in the head's own pixels
    Vec gaze{};           // -1..1 each way
    float lit = 1;        // 0 is a red-rimmed silhouette with an eye
    float bowed = 0;      // 0..1: her hair falls over her face
    float pallor = 0;     // 0..1: how much firelight her face catches
    float stretched = 0;  // 0 is crouched and foreshortened, 1 is at full length
};

[[nodiscard]] Woman blend(const Woman& from, const Woman& to, float share);
[[nodiscard]] Woman shifted(Woman woman, Vec by);

// She is drawn part by part, because the window's frame and boards come between the parts.
void draw_torso(const Canvas& canvas, const Woman& woman);
void draw_arms(const Canvas& canvas, const Woman& woman);
void draw_head(const Canvas& canvas, const Woman& woman, float seconds);
void draw_hands(const Canvas& canvas, const Woman& woman);

// All of her, legs and all, once she is in the room.
void draw_woman(const Canvas& canvas, const Woman& woman, float seconds);

}  // namespace firelight::view::horrors
