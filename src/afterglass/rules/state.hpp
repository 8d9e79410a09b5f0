#pragma once

#include <type_traits>

#include "afterglass/rules/annals.hpp"
#include "afterglass/rules/tain.hpp"
#include "core/random.hpp"

namespace afterglass {

struct Unlit {
    Id id = kNone;
    UnlitKind kind{};
    bool hunter = false;  ///< Of candles.
    int rift = kNone;     ///< That it rose at.
    Id soul = kNone;      ///< A Wraith's shade.
    double health = 0;
    double full_health = 0;
    Id hit_by = kNone;
    Walker walker{};
    Aim aim = Aim::Wait;
    int target = kNone;
    bool at_work = false;  ///< Gnawing, tearing, battering, weeping, or breaking a ward.
    Ticks worked = 0;      ///< Toward breaking a room or a ward, or toward a nightmare.
    Ticks replan_in = 0;
    bool left = false;  ///< Through the Veil, or with its weeping done. It is gone by the end of the tick.

    [[nodiscard]] constexpr bool active() const { return !left && health > kTolerance; }
    bool operator==(const Unlit&) const = default;
};

/// One of the Unlit that has yet to come.
struct Arrival {
    Ticks at = 0;
    UnlitKind kind{};
    int rift = 0;
    int tide = kNone;
    bool hunter = false;
    bool seeper = false;
    std::uint64_t luck = 0;  ///< Settles where it seeps or weeps, so that a night draws nothing as it runs.
    bool operator==(const Arrival&) const = default;
};

struct Passing {
    Id person = kNone;
    Ticks at = 0;
    bool operator==(const Passing&) const = default;
};

/// A-CLK-6: what has been drawn, and is yet to be seen. A time of 0 is never.
struct Fate {
    double raid_strength = 0;
    Ticks raid_sighted_at = 0;
    Ticks sickness_at = 0;
    Ticks fire_at = 0;
    core::FixedList<Passing, kMostLiving> old_age{};
    core::FixedList<Arrival, kMostArrivals> arrivals{};  ///< The next to come is last.
    bool operator==(const Fate&) const = default;
};

/// The whole truth of a keep.
struct State : Keep {
    core::FixedList<Person, kMostLiving> living{};  ///< The roster.
    core::FixedList<Body, kMostBodies> bodies{};    ///< In order of death.
    core::FixedList<Shade, kMostShades> shades{};   ///< The Restless and Wraiths too.
    core::FixedList<Mirror, kMostMirrors> mirrors{};
    core::FixedList<Candle, kMostCandles> candles{};
    core::FixedList<Unlit, kMostUnlit> unlit{};
    Forecast forecast{};
    int mourned = 0;  ///< The keep's own who died today: a Weeper comes for each.

    Fate fate{};
    std::uint64_t seed = 0;
    core::Random random{};
    Id next_id = 0;

    Annals annals{};
    bool operator==(const State&) const = default;
};
static_assert(std::is_trivially_copyable_v<State>);

}  // namespace afterglass
