#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

#include "candles/minds/choice.hpp"
#include "candles/minds/errand.hpp"
#include "candles/minds/guesses.hpp"
#include "candles/minds/moods.hpp"
#include "candles/minds/persona.hpp"
#include "candles/minds/policy.hpp"
#include "candles/minds/steering.hpp"

namespace candles::minds {

/// A wardrobe or a passage that the kid was seen to enter.
struct Entry {
    int into = kNone;
    Ticks at = kLongAgo;
    bool operator==(const Entry&) const = default;
};

/// What a mind keeps of its senses.
struct Memory {
    Lead lead{};        ///< The latest of any kind.
    Lead noise{};       ///< The latest that it heard.
    Glimpse glimpse{};  ///< The latest that it saw.
    bool sees = false;
    double kid_apart = 0;  ///< At that glimpse.
    Entry hide{};
    Entry passage{};
    int own_door = kNone;    ///< The one that it was working at its last thought.
    double stalled_for = 0;  ///< Seconds in sight of a crawling kid, and getting no nearer.
    bool operator==(const Memory&) const = default;
};

/// What the latest thought brought.
struct Tidings {
    bool urgent = false;     ///< Sight gained or lost, a seen hide or an alert.
    bool lead = false;       ///< `Memory::lead` is new.
    bool new_trail = false;  ///< And is not just the next of a run of sights or sounds.
    bool fury = false;       ///< One has just begun.
    bool operator==(const Tidings&) const = default;
};

// C-MIND-10.
inline constexpr Ticks kFury = to_ticks(4);
inline constexpr Ticks kSpent = to_ticks(2.5);

/// The second player. It is a plain value: a copy goes on exactly as the original does.
struct Mind {
    Persona persona{};
    Traits traits{};
    core::Random random{};
    Ticks thought_at = kLongAgo;

    Memory memory{};
    Tidings tidings{};
    Guesses guesses{};
    Moods moods{};
    double menace = 0;  ///< In seconds.
    Ticks fury_at = kLongAgo;
    bool wants_yell = false;

    Errand errand{};
    Route route{};
    Ticks decided_at = kLongAgo;
    int plans = 0;  ///< How many it has begun. For the nightmare, its changes of goal.

    Choice choice{};           ///< The nightmare's latest.
    Ticks goal_chosen_at = 0;  ///< When the nightmare last changed its goal.
    Ticks light_due_at = 0;    ///< Classic's timetable. A trait persona next thinks of either tool then.
    Ticks hand_due_at = 0;

    /// C-MIND-10.
    [[nodiscard]] bool furious() const { return fury_left() > 0; }

    // For replays and the row. The timers are as of the latest thought.
    [[nodiscard]] Mode mode() const;
    [[nodiscard]] Ticks time_in_mode() const;
    [[nodiscard]] std::optional<Vec2> target() const;
    [[nodiscard]] Ticks fury_left() const;
    [[nodiscard]] Ticks spent_left() const;

    bool operator==(const Mind&) const = default;
};

static_assert(std::is_trivially_copyable_v<Mind>);

/// Its stream comes from the game's `key`. It takes the clock, and whether it is awake, from its first
/// senses, so a mid-game start (C-START-3) need only give it `moods`. Classic has none.
[[nodiscard]] Mind begin_mind(Persona persona, std::uint64_t key, Moods moods = {});

/// One thought: every tick in live play, or once a step. Only the nightmare reads `policy`, and takes
/// `our_policy` if there is none.
[[nodiscard]] GiantInput think(Mind& mind, const Situation& now, const Policy* policy = nullptr);

// The nightmare's thought in parts, for a trainer that makes the choice itself. Each part takes the same
// situation:
//
//     notice(mind, now);
//     if (wants_choice(mind, now)) take(mind, now, choose(observe(mind, now)));
//     const GiantInput input = act(mind, now);

void notice(Mind& mind, const Situation& now);

/// C-NIGHT-2.
[[nodiscard]] bool wants_choice(const Mind& mind, const Situation& now);

[[nodiscard]] Observation observe(const Mind& mind, const Situation& now);

/// Says whether the goal changed. A goal that is not allowed counts as `Stay`, and such a tool as `None`.
bool take(Mind& mind, const Situation& now, Choice choice);

[[nodiscard]] GiantInput act(Mind& mind, const Situation& now);

}  // namespace candles::minds
