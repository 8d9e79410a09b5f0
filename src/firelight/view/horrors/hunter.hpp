#pragma once

#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::horrors {

// The thing in the trees: a skull in a mane, under antlers, with a mouth as wide as its head.
struct Hunter {
    Joint head{};    // between the eyes; at scale 1 the full grin is 196 pixels wide
    float body = 1;  // 0..1: how solid its shape is
    float lit = 1;   // 0 is a silhouette
    float eyes = 1;  // 0..1: how far they are open
    float gaze = 0;
    float grin = 0;  // 0..1, F-HUNT-3
    float gape = 0;  // 0..1: how far the jaws are apart
    float rage = 0;  // 0..1: amber eyes to red
    float gore = 0;  // 0..1: blood on the teeth
};

inline constexpr Vec kHunterRightEye{27, 0};

void draw_hunter(const Canvas& canvas, const Hunter& hunter);

}  // namespace firelight::view::horrors
