#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "core/slowed.hpp"
#include "firelight/rules/rules.hpp"

namespace firelight {

/// A command that the rules accepted, and how many steps had passed.
struct Move {
    Ticks tick = 0;
    Command command{};
    bool operator==(const Move&) const = default;
};

inline constexpr std::size_t kMostSnapshots = 64;

struct Snapshot {
    int moves = 0;  ///< How many moves had been made.
    State state;
    bool operator==(const Snapshot&) const = default;
};

/// How a run stands.
struct Verdict {
    std::string outcome;  ///< "dawn" at any dawn, a death such as "mimic", or "unfinished".
    int score = 0;
    Ticks ticks = 0;
    std::uint64_t hash = 0;
    bool operator==(const Verdict&) const = default;
};

[[nodiscard]] Verdict verdict_of(const State& state);

/// All that it takes to play a run again.
struct Replay {
    int rules = kRulesVersion;
    Setup setup;
    Tuning tuning;
    /// A playtest: its state was set from outside, so only its snapshots can tell what happened.
    bool staged = false;
    bool by_bot = false;
    std::optional<core::Slowed> slowed{};
    std::vector<Move> moves;
    std::vector<Snapshot> snapshots;  ///< Each morning, at dusk, and as hours strike.
    Verdict verdict;
    bool operator==(const Replay&) const = default;
};

struct Playback {
    Verdict verdict;
    /// The ticks at which play differed from the replay's snapshots or its verdict.
    std::vector<Ticks> drifts;
    int night = 1;  ///< On which it stopped.
    std::optional<Ending> ending;
    std::optional<core::Slowed> slowed{};  ///< As the replay says: play cannot tell.
};

/// Plays a replay through today's rules. One from other rules, or a staged one, goes on from each snapshot.
/// Any other must stand on its moves alone, and a move that the rules refuse is an error.
[[nodiscard]] core::Result<Playback> play_back(const Replay& replay);

/// The object that `sim replay --json` prints and the test hook's `verify` answers.
[[nodiscard]] std::string playback_json(const Playback& playback);

}  // namespace firelight
