#pragma once

#include <limits>

#include "candles/rules/house/vec2.hpp"

// C-GAME-4: all that enters the world from outside. It caps each stick at length 1 and ignores one that is
// not a number, so whoever fills these in need not.
namespace candles {

/// A stick as the world takes it.
[[nodiscard]] inline Vec2 within_limits(Vec2 stick) {
    const double squared = length_squared(stick);
    if (squared <= 1) return stick;
    return squared <= std::numeric_limits<double>::max() ? unit(stick) : Vec2{};
}

/// C-IN. A press counts on every tick that it is set: send it once, and `held()` after that.
struct KidInput {
    Vec2 stick{};
    bool creep = false;
    bool blow = false;
    bool use = false;        ///< A press.
    bool throw_toy = false;  ///< A press.

    /// C-GAME-5: what lasts beyond the first tick of a step.
    [[nodiscard]] constexpr KidInput held() const { return {.stick = stick, .creep = creep, .blow = blow}; }

    bool operator==(const KidInput&) const = default;
};

struct GiantInput {
    Vec2 stick{};
    bool run = false;

    // The six presses.
    bool lunge = false;
    bool use = false;
    bool bash = false;
    bool yell = false;
    bool light = false;
    bool reach = false;

    Vec2 aim{};          ///< Where `light` or `reach` goes.
    Vec2 light_stick{};  ///< Steers the searchlight while it is on.

    /// C-GAME-5: what lasts beyond the first tick of a step.
    [[nodiscard]] constexpr GiantInput held() const {
        return {.stick = stick, .run = run, .aim = aim, .light_stick = light_stick};
    }

    bool operator==(const GiantInput&) const = default;
};

}  // namespace candles
