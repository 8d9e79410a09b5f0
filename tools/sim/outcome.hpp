#pragma once

#include "firelight/rules/tuning.hpp"
#include "player.hpp"

namespace sim {

inline constexpr firelight::Tuning kUsualTuning;

/// Twice the length of five nights: no run that is getting anywhere lasts so long.
inline constexpr core::Ticks kLongestRun = 2 * firelight::kNightsInRun * firelight::kNightLength;

/// How one run ended.
struct Outcome {
    std::optional<firelight::Death> death;
    std::optional<firelight::Ending> ending;
    int dawns = 0;
    int score = 0;  ///< Banked at its last dawn.
    core::Ticks ticks = 0;
    core::Ticks time = 0;  ///< On its last night's clock.
    bool stalled = false;  ///< It could not go on, as when a tuning leaves no log for the first flame.
    bool visited = false;  ///< The woodcutter or the trader came in on night 1.
};

/// Plays to a death or to dawn `nights`. Run N of a batch has the seed `--seed + N`, whichever thread or
/// shard takes it, so that `record` and `replay` can play it again.
[[nodiscard]] Outcome play_run(const Player& player, std::uint64_t seed, int nights,
                               const firelight::Tuning& tuning = kUsualTuning);

}  // namespace sim
