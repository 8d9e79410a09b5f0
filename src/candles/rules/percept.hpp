#pragma once

#include <array>
#include <cstdint>

#include "candles/rules/controllers.hpp"
#include "candles/rules/events.hpp"
#include "candles/rules/pieces.hpp"

namespace candles {

enum class Deed : std::uint8_t { Nothing, Blow, OpenDoor, ShutDoor, Hide, Leave, Count };

/// What the key for use and blow would do now.
struct Prompt {
    Deed deed = Deed::Nothing;
    int id = kNone;               ///< The candle, door or wardrobe.
    Cause refusal = Cause::None;  ///< What is in the way of `ShutDoor` or `Leave`.
    bool operator==(const Prompt&) const = default;
};

/// C-VIEW-3: its eye always shows above the walls, so its place is no secret.
struct MonsterShown {
    Vec2 position{};
    Vec2 heading = kNorth;
    double speed = 0;
    Action action = Action::None;
    double action_progress = 0;  ///< From 0 to 1.
    int action_target = kNone;
    bool awake = false;
    bool raging = false;
    bool in_vent = false;
    bool strains = false;  ///< It pushes at something that does not give.
    bool stares = false;   ///< Its eye is on the kid.
    bool body_shows = false;
    bool operator==(const MonsterShown&) const = default;
};

template <class Phase>
struct ToolShown {
    Phase phase = Phase::Idle;
    double progress = 0;  ///< Of the phase, from 0 to 1.
    Vec2 place{};
    double radius = 0;
    bool operator==(const ToolShown&) const = default;
};

/// C-VIEW-10: the layers of the music. `Threat` is a monster that is near, raging or searching.
enum class Danger : std::uint8_t { Calm, Threat, Chase, Count };

/// All that a player may know, beside the house. The view, the sound, the screens and the kid bots get
/// nothing else.
struct Percept {
    Ticks clock = 0;
    Status status = Status::Play;
    Cause caught_by = Cause::None;

    Kid kid{};
    bool covered = false;  ///< C-TILE-5.
    Prompt use{};
    Cause throw_refusal = Cause::EmptyHands;  ///< `None` if a throw would fly.

    MonsterShown monster{};
    double fear = 0;  ///< C-VIEW-4: from 0 to 1.
    Danger danger = Danger::Calm;

    Candles candles{};
    int lit = kCandleCount;
    Doors doors{};
    std::array<Toy, kToyCount> toys{};
    std::array<Squeaky, kSqueakyCount> squeakies{};

    ToolShown<LightPhase> light{};
    ToolShown<HandPhase> hand{};
    GiantInput pad{};  ///< The giant's sticks and buttons, without the aim.

    core::FixedList<Event, 32> events{};

    bool operator==(const Percept&) const = default;
};

}  // namespace candles
