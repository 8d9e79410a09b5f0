#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "afterglass/rules/history.hpp"
#include "afterglass/rules/tunables.hpp"

// What the replay viewer shows of a recording, as plain data. A unit is one tick, or a tick's worth of a
// phase that waits (A-REPLAY-2).
namespace afterglass {

struct PhaseStart {
    int unit = 0;
    Moment when{};
    bool operator==(const PhaseStart&) const = default;
};

/// A death, a crack, a grip or the fall.
struct Mark {
    int unit = 0;
    LogEntry entry{};
    bool operator==(const Mark&) const = default;
};

/// An order that was given, or a tunable that was changed.
struct Act {
    int unit = 0;
    std::variant<Command, Setting> what{};
};

/// A-REPLAY-3: where play and the record part, and why.
struct Divergence {
    enum class Cause : std::uint8_t {
        // Play stops at these, or goes on from the next snapshot.
        Refused,      ///< The rules refuse an action.
        Unreachable,  ///< Play never comes to the moment of an action, or of the end.
        TooLong,      ///< The timeline is full.
        // It goes on past these. Only the first day that differs since a snapshot is reported.
        Living,
        Shades,
        Dread,
        Drift,  ///< The state differs from a snapshot, or from the record's end.
        Count
    };

    Cause cause{};
    int unit = 0;
    Moment when{};                    ///< Where play stood.
    Moment wanted{};                  ///< Of what is unreachable.
    int action = kNone;               ///< Counted from 0, for one that is refused or unreachable.
    Refusal refusal = Refusal::None;  ///< Of a command. `NoSuchOption` for a setting.
    std::optional<Verb> verb{};       ///< Of a command that is refused.
    int recorded = 0;                 ///< The day's figure.
    int played = 0;
    bool operator==(const Divergence&) const = default;
};

/// Each list is in the order of its units.
struct Timeline {
    int length = 0;
    std::vector<PhaseStart> phases{};
    std::vector<Mark> marks{};
    std::vector<Act> acts{};
    std::vector<Divergence> divergences{};
};

}  // namespace afterglass
