#pragma once

#include <string>
#include <variant>
#include <vector>

#include "afterglass/rules/history.hpp"
#include "afterglass/rules/rules.hpp"
#include "afterglass/rules/tunables.hpp"

namespace afterglass {

/// A-SET-2, A-SET-3: a tunable takes a new value.
struct Change {
    Setting setting{};
    bool by_player = true;  ///< If not, it goes back to the game's own value, or follows a new one.
};

/// A-CLK-3: one that was accepted, and when.
struct Action {
    Moment when{};
    std::variant<Command, Change> what{};
};

/// The whole state, once so many of the recording's actions were done.
struct Snapshot {
    int actions = 0;
    State state{};
};

/// A recording holds no more, and loses its oldest stretch instead.
inline constexpr int kMostActions = 10'000;
inline constexpr Ticks kMostRecordedTicks = 1'200'000;

/// How a keep came to be as it is.
struct Recording {
    int oldest_rules = kRulesVersion;  ///< That played any of it.
    bool whole = true;                 ///< It starts from the seed. If not, from its first snapshot.
    Tuning first_tuning{};
    std::vector<Action> actions{};
    std::vector<Snapshot> snapshots{};
};

/// A-SAVE-3: who wrote a file, and when.
struct Stamp {
    std::string build{};
    double written_at = 0;  ///< Unix milliseconds.
    bool operator==(const Stamp&) const = default;
};

/// All that is known of a keep: what a save or a replay holds.
struct Record {
    State state{};
    Tuning tuning{};
    std::vector<std::string> set_by_player{};  ///< The paths of tunables (A-SET-3).
    History history{};
    Recording recording{};
    bool staged = false;  ///< A test has set the state by hand.
};

}  // namespace afterglass
