#pragma once

#include <memory>

#include "core/random.hpp"
#include "firelight/bots/bot.hpp"
#include "firelight/rules/perceive.hpp"

// B-TOOL-3: runs full of random commands, for the tests and for `sim firelight stress`.
namespace firelight {

/// Plays like a good bot, so as to live long, but for fits of pressing anything at all.
class Blunderer {
  public:
    explicit Blunderer(std::uint64_t seed);

    void hear(const Events& events, Ticks tick);
    std::optional<Command> decide(const Percept& seen);

  private:
    core::Random random_;
    std::unique_ptr<Bot> bot_;
    double folly_;
    bool silly_;
};

/// Fifteen seeds in a row cover every night on every difficulty.
[[nodiscard]] Setup random_setup(std::uint64_t seed);

/// Every other run starts rich, to reach the builds, the deals and the blaze. A few start where play rarely
/// leads: a board short, or with the stranger dead or false.
[[nodiscard]] State stocked_start(std::uint64_t seed, const Tuning& tuning);

struct RandomRun {
    State end;
    PerEnum<Command, int> obeyed{};
    int refused = 0;
    const char* fault = nullptr;  ///< The run stops at its first.
};

/// Plays to the end, and checks the state after every step and every command.
[[nodiscard]] RandomRun play_at_random(std::uint64_t seed, const Tuning& tuning);

}  // namespace firelight
