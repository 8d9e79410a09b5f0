#pragma once

#include "engine/pixels/canvas.hpp"

namespace afterglass::view::figures {

/// Specks that fly and fade: sparks, tears, memory. They keep no state.
struct Motes {
    engine::Vec from{};
    engine::Vec area{};    ///< How far from `from` they may start, each way.
    engine::Vec travel{};  ///< Where they go, from where they start.
    engine::Vec stray{};   ///< How far they may miss by, each way.
    float fall = 0;        ///< How far they have dropped by the end.
    int count = 4;
    engine::Color color{};
    int seed = 0;
};

/// An endless stream. Each speck lasts for one unit of `clock`.
void draw_stream(const engine::Canvas& canvas, const Motes& motes, float clock);

/// All at once. They show while `share` is between 0 and 1.
void draw_burst(const engine::Canvas& canvas, const Motes& motes, float share);

}  // namespace afterglass::view::figures
