#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/figures/cel.hpp"
#include "afterglass/view/figures/dyes.hpp"

namespace afterglass::view::figures {

enum class Deed : std::uint8_t {
    Lurking,
    Stalking,
    Climbing,
    Emerging,
    Gnawing,
    Gripping,
    Battering,
    Weeping
};

/// What the Unlit cast on a wall. It has no green, so it is never taken for a candle's light.
inline constexpr Color kUnlitGlare = rgb(0xff0010);

/// One of the Unlit at one moment.
struct UnlitFigure {
    Id id = 0;
    UnlitKind kind{};
    Deed deed = Deed::Lurking;
    Vec feet{};
    int facing = 1;
    float seconds = 0;
    float light = 0;  ///< From 0 to 1. At 0 a Creeper shows only its eyes (A-EYE-1).
    float health = 1;
    float progress = 0;  ///< Of its deed.
    float sunk = 0;      ///< From 0 to 1: how much of it is still under the floor.
    float gone = 0;      ///< From 0 to 1: how much of it has crumbled.
    bool flinches = false;
    bool burns = false;
    bool reared = false;  ///< A Creeper that lifts its head over another's.
    bool hung = false;    ///< The player sees the Tain upside down.
    float set_back = 0;   ///< How far behind its spot a crowd has put it.
};

[[nodiscard]] Cel cel_of(const UnlitFigure& unlit);
void draw_unlit(const Brush& brush, const UnlitFigure& unlit);

/// From 0 to 1 and back: a slow wind-up, and a blow that lands as it returns to 0.
[[nodiscard]] float wind_up(float seconds);

// The Hollow, which has a file of its own.
[[nodiscard]] Cel hollow_cel(const UnlitFigure& hollow);
void draw_hollows_hunger(const Brush& brush, const UnlitFigure& hollow);

}  // namespace afterglass::view::figures
