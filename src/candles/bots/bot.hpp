#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "candles/bots/kid_kind.hpp"
#include "candles/rules/house/atlas.hpp"
#include "candles/rules/percept.hpp"
#include "core/random.hpp"

namespace candles::bots {

/// C-BOT-2: how far a bot falls short of perfect play.
struct Reflexes {
    int delay = 0;  ///< In steps.
    Ticks between_plans = 0;
    double stick_noise = 0;
    double stray_button = 0;  ///< The chance at each step.
    bool operator==(const Reflexes&) const = default;
};

[[nodiscard]] Reflexes reflexes_at(double skill);

/// The monster's eye at one step.
struct Glance {
    Vec2 position{};
    bool awake = false;
    bool chases = false;
    bool strains = false;
    bool operator==(const Glance&) const = default;
};

enum class Aim : std::uint8_t { StayHidden, Dodge, Wardrobe, Lure, Flee, Trip, Toy, Candle, Count };

/// What a side trip is to.
enum class Curio : std::uint8_t { Door, Toy, Squeaky, Board, Wardrobe, Count };

/// The next tiles of a walk.
using Way = core::FixedList<Cell, 8>;

struct Plan {
    Aim aim = Aim::Candle;
    int subject = kNone;  ///< A candle, a wardrobe, a toy, or the curio of a trip.
    Vec2 target{};        ///< For a lure, the way to throw.
    Way way{};
    ShutDoors doors = 0;  ///< Those on the way.
    Ticks began_at = kLongAgo;
    Ticks made_at = kLongAgo;
    bool operator==(const Plan&) const = default;
};

/// From when the monster comes too near until it is well away. What is left to chance is drawn once.
struct Scare {
    bool on = false;
    bool would_hide = false;
    bool rash = false;  ///< It would hide even in plain sight.
    bool operator==(const Scare&) const = default;
};

struct Trip {
    Curio to{};
    int subject = kNone;
    Vec2 place{};
    Ticks ends_at = kLongAgo;
    Ticks next_at = 0;
    bool operator==(const Trip&) const = default;
};

/// A stick that stays as it is for a while: a keyboard's, a chaotic bot's, or one that wriggles free.
struct Grip {
    KidInput input{};
    Ticks until = kLongAgo;
    bool operator==(const Grip&) const = default;
};

/// A player of the kid. It is a plain value: a copy goes on exactly as the original does.
struct Bot {
    static constexpr int kMostDelay = 8;

    KidKind kind{};
    Habits habits{};
    Reflexes reflexes{};
    core::Random random{};

    int steps = 0;
    std::array<Glance, kMostDelay + 1> glances{};  ///< A ring, by step.

    Plan plan{};
    Scare scare{};
    Trip trip{};
    int lit = kCandleCount;
    Ticks scored_at = 0;  ///< When a candle last went out, or the game began.
    Ticks sat_for = 0;
    Ticks breaks_out_until = kLongAgo;
    Ticks lured_at = kLongAgo;
    int doorway = kNone;  ///< The last that it stood in.
    bool would_shut = false;
    Ticks stuck_for = 0;
    Grip wriggle{};
    Grip grip{};

    /// C-BOT-1: the monster as it was a moment ago.
    [[nodiscard]] const Glance& monster() const {
        const int step = steps > reflexes.delay ? steps - 1 - reflexes.delay : 0;
        return glances[step % glances.size()];
    }

    bool operator==(const Bot&) const = default;
};

static_assert(std::is_trivially_copyable_v<Bot>);

/// Its stream comes from the game's `key`.
[[nodiscard]] Bot begin_bot(const KidKind& kind, std::uint64_t key);

/// Call it once a step. It knows the percept and the floor plan, and nothing else.
[[nodiscard]] KidInput decide(Bot& bot, const Percept& seen, const Atlas& atlas);

}  // namespace candles::bots
