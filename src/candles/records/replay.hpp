#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "candles/minds/mind.hpp"
#include "candles/records/config.hpp"
#include "candles/records/moves.hpp"
#include "core/calendar.hpp"
#include "core/slowed.hpp"

namespace candles {

/// Raise it when a game would play differently, whether by its rules, a mind or a start.
inline constexpr int kRulesVersion = 1;

/// A game may go on, but its recording stops here.
inline constexpr Ticks kLongestReplay = to_ticks(40 * 60);
inline constexpr std::size_t kMostSnapshots = 64;

/// The bot of a bot game, in which the mind thinks once a step and time runs out.
struct BotSeat {
    bots::KidKind kid{};
    Ticks limit = kBotGameLimit;
};

/// All that a game follows from, beside the tuning, the nightmare's weights and the kid's inputs.
struct Setup {
    std::uint64_t key = 0;
    std::string house{};                       ///< As in `Config`.
    std::shared_ptr<const House> own_house{};  ///< One from a file, which is played instead.
    minds::Persona persona = minds::Persona::Nightmare;
    Start start = Start::Fresh;
    std::optional<BotSeat> bot{};
};

/// Our house has shared boards, and so has each day's, whose key is its date.
[[nodiscard]] inline bool has_board(const Setup& setup) {
    return !setup.own_house && (setup.house.empty() || core::is_date(setup.house));
}

/// Both the world and the mind, between two ticks.
struct Snapshot {
    Ticks tick = 0;  ///< How many had been played.
    State state{};
    minds::Mind mind{};
    std::uint64_t hash = 0;
    bool operator==(const Snapshot&) const = default;
};

/// How a game stands.
struct Verdict {
    std::string outcome;  ///< "won", "caught", "timedOut" or "unfinished".
    int score = 0;        ///< Candles out.
    Ticks ticks = 0;
    std::uint64_t hash = 0;
    bool operator==(const Verdict&) const = default;
};

/// All that it takes to play a game again.
struct Replay {
    int rules = kRulesVersion;
    Setup setup{};
    std::uint64_t house_hash = 0;
    std::uint64_t weights = 0;  ///< The hash of the nightmare's, if it played.
    Tuning tuning{};
    bool staged = false;  ///< A body was put somewhere, so only the snapshots can tell what happened.
    std::optional<core::Slowed> slowed{};
    std::vector<Move> moves{};
    std::vector<Snapshot> snapshots{};
    Verdict verdict{};
};

}  // namespace candles
