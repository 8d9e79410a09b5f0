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
    Vec2 watch{};         ///< What it faces as it waits.
    Vec2 centre{};        ///< Of a search.
    int subject = kNone;  ///< A candle, a wardrobe or a passage.
    double pace = 0;
    Ticks wait = 0;      ///< At the target.
    int spots_left = 0;  ///< Of a search, after this one.
    Ticks began_at = 0;
    Ticks ends_at = kNever;  ///< Whether it has arrived or not.
    Ticks arrived_at = kNever;
    Ticks done_at = kNever;

    [[nodiscard]] constexpr bool has_arrived() const { return arrived_at != kNever; }
    [[nodiscard]] constexpr bool done() const { return done_at != kNever; }
    [[nodiscard]] constexpr bool busy_with(Mode what) const { return mode == what && !done(); }

    bool operator==(const Errand&) const = default;
};

}  // namespace candles::minds
