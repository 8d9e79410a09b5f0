#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "candles/rules/clock.hpp"
#include "candles/rules/house/house.hpp"
#include "core/per_enum.hpp"

// The pieces of a game, which the state, the senses and the percept share. A field that ends in `_at` or
// `_until` is a reading of the clock; other `Ticks` are lengths of time.
namespace candles {

enum class Status : std::uint8_t { Play, Won, Caught, Count };

inline constexpr Vec2 kNorth{0, -1};

enum class KidNoise : std::uint8_t { None, Running, Blowing, Rattling, Count };

struct Kid {
    Vec2 position{};
    Vec2 velocity{};
    Vec2 facing = kNorth;  ///< Of length 1.
    bool crawling = false;
    bool running = false;
    KidNoise noise = KidNoise::None;
    int wardrobe = kNone;         ///< The one it hides in.
    int toy = kNone;              ///< The one it holds.
    int blowing = kNone;          ///< A candle.
    bool stick_released = false;  ///< Since hiding.
    bool blow_held = false;
    Ticks hidden_for = 0;
    double stride = 0;  ///< Metres since its last footstep.

    [[nodiscard]] constexpr bool hidden() const { return wardrobe != kNone; }

    bool operator==(const Kid&) const = default;
};

enum class Action : std::uint8_t { None, Open, Smash, Look, Yell, Crouch, Lunge, Recover, Count };

struct Monster {
    Vec2 position{};
    Vec2 velocity{};        ///< C-MON-8: a wall does not take it away.
    Vec2 heading = kNorth;  ///< Of length 1.
    double speed = 0;       ///< What it really made in the last tick.
    Action action = Action::None;
    Ticks action_left = 0;
    int action_target = kNone;  ///< A door or a wardrobe.
    bool awake = false;
    bool sees = false;
    double bloodlust = 0;  ///< Added to its running speed.
    Ticks rage_left = 0;
    Ticks yell_cooldown = 0;
    Ticks stuck_for = 0;
    double stride = 0;

    /// C-MON-2: whether a press would start an action.
    [[nodiscard]] constexpr bool free() const { return awake && action == Action::None; }

    bool operator==(const Monster&) const = default;
};

/// What the monster keeps of having seen the kid.
struct Sighting {
    Vec2 place{};
    Ticks seen_at = kLongAgo;
    Ticks seen_for = 0;  ///< C-MON-5: the count that makes bloodlust.

    [[nodiscard]] constexpr bool ever() const { return seen_at != kLongAgo; }

    bool operator==(const Sighting&) const = default;
};

/// `Kid` is its running, blowing or rattling.
enum class NoiseKind : std::uint8_t { Kid, Door, Smash, Creak, Squeak, Landing, Count };

struct Noise {
    NoiseKind kind{};
    Vec2 place{};
    bool operator==(const Noise&) const = default;
};

/// C-SENSE-8.
enum class Feeling : std::uint8_t {
    CandleOut,
    DoorInFace,
    LungeMissed,
    Escape,
    SightLost,
    Spotted,
    WardrobeEmpty,
    LightHit,
    HandMissed,
    Count
};

/// C-SENSE-9: what the monster has sensed since its mind last read. Of two of a kind, the later stays.
struct News {
    std::optional<Noise> noise{};
    std::optional<Vec2> alert{};
    std::optional<Vec2> ping{};
    int saw_hide = kNone;     ///< A wardrobe.
    int saw_passage = kNone;  ///< A passage.
    bool kicked = false;      ///< C-MON-9: time to plan again.
    core::PerEnum<Feeling, bool> felt{};
    bool operator==(const News&) const = default;
};

struct Candle {
    bool lit = true;
    double progress = 0;  ///< 1 or a hair more, once it is out.
    bool operator==(const Candle&) const = default;
};

using Candles = std::array<Candle, kCandleCount>;

[[nodiscard]] constexpr int count_lit(const Candles& candles) {
    int lit = 0;
    for (const Candle& candle : candles) lit += candle.lit ? 1 : 0;
    return lit;
}

template <int kCount>
[[nodiscard]] constexpr std::array<Ticks, kCount> all_long_ago() {
    std::array<Ticks, kCount> times{};
    times.fill(kLongAgo);
    return times;
}

struct Doors {
    ShutDoors shut = kAllOpen;
    std::array<Ticks, kDoorCount> changed_at = all_long_ago<kDoorCount>();
    bool operator==(const Doors&) const = default;
};

enum class ToyPhase : std::uint8_t { Resting, Held, Flying, Count };

struct Toy {
    Vec2 position{};
    ToyPhase phase = ToyPhase::Resting;
    Vec2 direction{};  ///< Of its flight.
    double flown = 0;
    bool operator==(const Toy&) const = default;
};

struct Squeaky {
    Vec2 position{};
    Ticks rests_until = 0;
    bool operator==(const Squeaky&) const = default;
};

enum class LightPhase : std::uint8_t { Idle, Warning, On, Count };

struct Searchlight {
    LightPhase phase = LightPhase::Idle;
    Ticks left = 0;  ///< Of the phase.
    Vec2 place{};
    Vec2 direction{};
    bool has_spotted = false;
    Ticks cooldown = 0;
    bool operator==(const Searchlight&) const = default;
};

enum class HandPhase : std::uint8_t { Idle, Shadow, Down, Hold, Up, Count };

struct Hand {
    HandPhase phase = HandPhase::Idle;
    Ticks left = 0;  ///< Of the phase.
    Vec2 place{};
    bool armed = false;
    Ticks cooldown = 0;
    bool operator==(const Hand&) const = default;
};

}  // namespace candles
