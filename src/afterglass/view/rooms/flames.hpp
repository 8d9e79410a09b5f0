#pragma once

#include "afterglass/view/palette.hpp"
#include "engine/pixels/canvas.hpp"

namespace afterglass::view::rooms {

inline constexpr std::array kWarmFlames{kRust, kEmber, kAmber, kFlame};
inline constexpr std::array kColdFlames{kTeal, kVerdigris, kGhost, kSnow};

/// Tongues that rise from the foot of a box, tallest in its middle.
struct Flames {
    engine::Rect box{};
    engine::Ramp ramp = kWarmFlames;
    int seed = 0;
    bool downward = false;  ///< They hang from its top.
};

void draw_flames(const engine::Canvas& canvas, const Flames& flames, float seconds);

}  // namespace afterglass::view::rooms
