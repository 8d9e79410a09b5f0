#pragma once

#include <cstdint>
#include <optional>

#include "candles/rules/state.hpp"

// Where one step of a world differs from the rules' step, from the same state and on the same buttons.
namespace candles::trials {

/// What is measured. A position is in metres, a velocity in metres a second, a direction in degrees, and
/// progress in candles.
enum class Gauge : std::uint8_t {
    KidPosition,
    KidVelocity,
    KidDirection,
    MonsterPosition,
    MonsterVelocity,
    MonsterDirection,
    ToyPosition,
    ToyDirection,
    SqueakyPosition,
    LightPosition,
    LightDirection,
    HandPosition,
    CandleProgress,
    Count
};

/// What is so or not so: of the game, or of each door, candle, wardrobe, toy, passage or feeling.
enum class Sign : std::uint8_t {
    Crawling,
    Running,
    NoiseRunning,
    NoiseBlowing,
    NoiseRattling,
    Hidden,
    Blowing,
    StickReleased,
    BlowHeld,
    Awake,
    Sees,
    Bloodlust,
    Rage,
    ActionOpen,
    ActionSmash,
    ActionLook,
    ActionYell,
    ActionCrouch,
    ActionLunge,
    ActionRecover,
    Heard,
    Alerted,
    Pinged,
    SawHide,
    SawPassage,
    Felt,
    CandleLit,
    DoorShut,
    ToyHeld,
    ToyFlying,
    SqueakyResting,
    LightWarning,
    LightOn,
    LightHasSpotted,
    HandArmed,
    HandShadow,
    HandDown,
    HandHold,
    HandUp,
    Count
};

/// How a world's yeses compare with the rules'.
struct Agreement {
    std::int64_t both = 0;
    std::int64_t extra = 0;   ///< The world's alone.
    std::int64_t missed = 0;  ///< The rules' alone.

    Agreement& operator+=(const Agreement& other);
    [[nodiscard]] bool whole() const { return extra == 0 && missed == 0; }
    bool operator==(const Agreement&) const = default;
};

struct Reading {
    double error = 0;
    Vec2 place{};  ///< Where the thing was before the step.
    Vec2 ruled{};  ///< The gauge's value by the rules. Progress is in `x`.
    Vec2 told{};
};

/// A state after a step, and the step's events.
struct Stepped {
    State state{};
    Events events{};
};

struct Slips {
    /// Of several things, the worst. There is none for a thing that is idle in both, for what the dice
    /// decided, or on a step that ends the game, which the rules cut short.
    core::PerEnum<Gauge, std::optional<Reading>> readings{};
    core::PerEnum<Sign, Agreement> signs{};
    core::PerEnum<Sign, Agreement> changes{};  ///< Whether the sign differs from before the step.
    core::PerEnum<EventKind, Agreement> events{};
    /// Both have the event, but the last of each differ in id or cause.
    core::PerEnum<EventKind, bool> mistold{};
};

[[nodiscard]] Slips find_slips(const House& house, const State& was, const Stepped& ruled,
                               const Stepped& told);

}  // namespace candles::trials
