#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "candles/records/bot_game.hpp"
#include "league/secrets.hpp"

// The nightmare's training games. nightmare/league.py has the same three structs, field for field.
namespace train {

/// C-NIGHT-6.
struct Rewards {
    float caught = 0;
    float lost = 0;  ///< The kid won, or the time ran out.
    float candle_out = 0;
    float decision = 0;
    float goal_change = 0;
    float metre_apart = 0;  ///< The potential of each metre of the walk to the kid, up to 40.
    float discount = 1;
};

struct Decision {
    candles::minds::Inputs inputs;
    Secrets secrets;
    std::array<bool, candles::minds::kOutputs> allowed;
    std::array<std::uint8_t, 3> chosen;  ///< An output of each head.
    float log_chance;                    ///< Of choosing all three.
    float reward;                        ///< For all that happened until the next decision.
    bool last;                           ///< Of its game.
    bool operator==(const Decision&) const = default;
};

/// Of a game that is played again, only the decisions are counted.
struct Tally {
    std::int64_t decisions = 0;
    std::int64_t games = 0;
    std::int64_t caught = 0;
    std::int64_t fresh_games = 0;  ///< Those that began at the beginning.
    std::int64_t fresh_caught = 0;
    std::int64_t ticks = 0;
    std::int64_t goal_changes = 0;
    bool operator==(const Tally&) const = default;
};

/// No game takes more decisions than this.
[[nodiscard]] int longest_game();

/// C-NIGHT-8. Every other game is in our house. The rest move on to a newly generated one now and then.
[[nodiscard]] candles::Config training_config(std::uint64_t seed, std::uint64_t game);

/// What it plays follows from the arguments alone: it keeps only the atlas of its latest house.
class League {
  public:
    /// Plays whole games, numbered from `first_game`, while `decisions` has room for the longest. One that
    /// ends without a catch is played again with other draws, up to `retries` times.
    Tally play(const candles::minds::Policy& policy, const Rewards& rewards, std::uint64_t seed,
               std::uint64_t first_game, int retries, std::span<Decision> decisions);

  private:
    const candles::Atlas& atlas_of(const std::string& house);

    std::string house_;
    std::unique_ptr<candles::Atlas> atlas_;
};

}  // namespace train
