#pragma once

#include "afterglass/rules/folk.hpp"

// What is in the Tain besides the shades.
namespace afterglass {

inline constexpr int kMostCandles = 48;
inline constexpr int kMostCreepers = 160;  ///< In a night.
inline constexpr int kMostArrivals = kMostCreepers + kMostLiving + 2;
inline constexpr int kMostUnlit = kMostArrivals + kMostShades;
inline constexpr int kMostTides = 8;

struct Candle {
    Id id = kNone;
    Spot spot{};
    double wax = 0;
    bool operator==(const Candle&) const = default;
};

/// What one of the Unlit is about. A comment says what its target is.
enum class Aim : std::uint8_t {
    Wait,
    Emerge,
    Flee,
    Chase,   ///< A shade.
    Grip,    ///< A shade.
    Candle,  ///< A candle.
    Veil,    ///< A Veil mirror.
    Room,    ///< A room: a Maw's to break, or a Weeper's to weep in.
    Ward,    ///< A stair.
    Count
};

struct Tide {
    Ticks at = 0;
    int creepers = 0;
    bool operator==(const Tide&) const = default;
};

/// A-PREV-2: what the black mirror tells of a night from its dusk on, wherever the candles stand.
struct Forecast {
    core::FixedList<Tide, kMostTides> tides{};
    int creepers = 0;  ///< In all.
    int stragglers = 0;
    int weepers = 0;
    bool maw = false;
    bool hollow = false;
    bool operator==(const Forecast&) const = default;
};

}  // namespace afterglass
