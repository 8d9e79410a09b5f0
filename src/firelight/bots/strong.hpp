#pragma once

#include <cstdint>
#include <optional>

#include "core/random.hpp"
#include "firelight/bots/bot.hpp"

namespace firelight {

/// A player who knows every tell and reacts with human delays. docs/simulator.md lists its habits.
class StrongBot final : public Bot {
  public:
    /// B-API-4: the run's seed also fixes the bot's delays and mistakes, through a generator of its own.
    explicit StrongBot(std::uint64_t seed);

    void hear(const Event& event, Ticks tick) override;
    [[nodiscard]] std::optional<Command> decide(const Percept& seen) override;

  private:
    [[nodiscard]] bool hunter_near(const Percept& seen) const;
    void notice(const Percept& seen);
    [[nodiscard]] Command answer(const Percept& seen);
    [[nodiscard]] bool trusts_caller(const Percept& seen);
    [[nodiscard]] bool should_run_back(const Percept& seen) const;
    [[nodiscard]] std::optional<Command> keep_house(const Percept& seen) const;

    core::Random random_;
    bool heard_stranger_ = false;
    bool heard_howl_ = false;         ///< And no falling howl since.
    std::optional<Ticks> runs_at_;    ///< While the hunter is near.
    std::optional<double> burns_at_;  ///< While she pulls: the share of her pull to let pass.
    std::optional<double> slams_at_;  ///< Likewise for the hatch.
};

}  // namespace firelight
