#pragma once

#include "firelight/view/horrors/hunter.hpp"
#include "firelight/view/room/stage.hpp"

namespace firelight::view::horrors {

// Eyes and grin both fit the gap that the boards leave.
inline constexpr Joint kInTheTrees{.at = {fine(kHunterFace).x, fine(kWindowGap).y + 6}, .scale = 0.5F};
inline constexpr float kHalfSeen = 0.3F;

// 0..1: it eases in with the howl and out with the falling howl.
[[nodiscard]] float hunter_presence(const Sight& sight);

// The hunter and the carcass, through the window.
void draw_treeline(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view::horrors
