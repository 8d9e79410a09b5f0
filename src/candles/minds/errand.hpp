#pragma once

#include <cstdint>

#include "candles/rules/clock.hpp"
#include "candles/rules/house/house.hpp"

namespace candles::minds {

/// C-MIND-11.
enum class Mode : std::uint8_t {
    Sleep,
    Idle,
    Patrol,
    Guard,
    Hunt,
    Search,
    Chase,
    Ambush,
    Intercept,
    Check,
    Breather,
    Fury,
    Spent,
    Count
};

inline constexpr Ticks kNever = 1'000'000'000;

/// One plan. The three kinds of mind differ in how they choose errands, and carry them out alike.
struct Errand {
    Mode mode = Mode::Sleep;
    Vec2 target{};
    Vec2 focus{};         ///< What it watches as it waits, or searches round.
    int subject = kNone;  ///< A candle, a wardrobe or a passage.
    double pace = 0;
    Ticks wait = 0;  ///< At the target.
    int spots_left = 0;
    bool certain = false;  ///< It saw the kid hide there.
    Ticks began_at = 0;
    Ticks ends_at = kNever;  ///< Whether it has arrived or not.
    Ticks arrived_at = kNever;
    bool done = false;
    bool operator==(const Errand&) const = default;
};

}  // namespace candles::minds
