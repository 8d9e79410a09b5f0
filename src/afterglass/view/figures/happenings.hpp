#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/figures/cel.hpp"
#include "afterglass/view/sight.hpp"
#include "engine/pixels/noise.hpp"

// What every part of the troupe asks of a percept or a brush.
namespace afterglass::view::figures {

/// That event among those just noticed, or null. `kNone` matches anyone.
[[nodiscard]] inline const Event* told(const Percept& seen, EventKind kind, Id who = kNone) {
    for (const Event& event : seen.events) {
        if (event.kind == kind && (who == kNone || event.who == who)) return &event;
    }
    return nullptr;
}

/// The game's own time, which stops when it is paused. It starts again each night, to stay exact.
[[nodiscard]] inline float dark_seconds(const Sight& sight) {
    return (static_cast<float>(sight.seen.calendar.dark_tick) + sight.tick_gone) / kTicksPerSecond;
}

[[nodiscard]] inline bool in_view(const Brush& brush, Vec feet) {
    return brush.shows(
        {engine::whole(feet.x) + Cel::kRoom.x, engine::whole(feet.y) + Cel::kRoom.y, Cel::kSize, Cel::kSize});
}

/// Whoever is at the far end of the road melts into the trees.
[[nodiscard]] inline engine::Canvas out_of_the_trees(const engine::Canvas& canvas, float x) {
    constexpr float kThicket = 10;
    return canvas.dithered((x - kRoadStart) / kThicket);
}

/// Moves `value` toward `goal`, closing most of the gap in `1 / rate` seconds.
inline void settle(float& value, float goal, float rate, float seconds) {
    constexpr float kNearEnough = 0.01F;
    value = engine::mix(value, goal, engine::clamp01(rate * seconds));
    if (std::abs(value - goal) < kNearEnough) value = goal;
}

/// Where someone in the Tain was at the last tick but one, and at the last.
struct Pace {
    Vec from{};
    Vec to{};

    [[nodiscard]] Vec at(const Sight& sight) const { return mix(from, to, sight.tick_gone); }
};

/// `climbed` is the share of the stair, if they are on one.
[[nodiscard]] inline Vec feet_on(Spot at, int stair, double climbed) {
    if (stair == kNone) return feet_at(at);
    return mix(feet_at(at), feet_at(far_end(stair, at.level)), static_cast<float>(climbed));
}

}  // namespace afterglass::view::figures
