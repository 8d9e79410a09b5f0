#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/figures/cel.hpp"
#include "afterglass/view/figures/dyes.hpp"

// A-UI-8: a shade is a silhouette with glowing eyes.
namespace afterglass::view::figures {

enum class Bearing : std::uint8_t { Idle, Working, Resting, Walking, Climbing, Fighting, Held, Hushed };

/// One shade at one moment. For any kind but a Wraith, which is one of the Unlit.
struct ShadeFigure {
    Id id = 0;
    ShadeKind kind{};
    Bearing bearing = Bearing::Idle;
    Vec feet{};
    int facing = 1;
    float seconds = 0;  ///< Times its bearing.
    float light = 1;
    float frayed = 0;  ///< From 0 to 1, as its memory goes. Its head stays whole.
    float gone = 0;    ///< From 0 to 1, as it wakes or leaves: all of it thins away.
};

[[nodiscard]] Cel cel_of(const ShadeFigure& shade);

void draw_shade(const Brush& brush, const ShadeFigure& shade, float opacity = 1);

}  // namespace afterglass::view::figures
