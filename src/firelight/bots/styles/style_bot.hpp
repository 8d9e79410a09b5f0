#pragma once

#include <cstdint>
#include <optional>

#include "core/random.hpp"
#include "firelight/bots/bot.hpp"
#include "firelight/bots/styles/habits.hpp"

namespace firelight::styles {

/// Plays by a table of habits. All that is left to chance or takes time is here; the rest is in `chores`.
class StyleBot final : public Bot {
  public:
    /// B-API-4: the run's seed also fixes the bot's delays and mistakes, through a generator of its own.
    StyleBot(const Habits& habits, std::uint64_t seed);

    void hear(const Event& event, Ticks tick) override;
    [[nodiscard]] std::optional<Command> decide(const Percept& seen) override;

  private:
    [[nodiscard]] bool fears_hunter(const Percept& seen) const;
    void notice(const Percept& seen);
    [[nodiscard]] Command answer(const Percept& seen);
    [[nodiscard]] bool trusts_caller(const Percept& seen);
    [[nodiscard]] Command answer_plea(const Percept& seen);
    [[nodiscard]] Command answer_body(const Percept& seen);
    [[nodiscard]] bool should_run_back(const Percept& seen) const;
    [[nodiscard]] std::optional<Command> stay_alive(const Percept& seen) const;

    Habits habits_;
    core::Random random_;
    bool heard_stranger_ = false;
    bool heard_howl_ = false;         ///< And no falling howl since.
    bool watching_grin_ = false;      ///< On this trip.
    std::optional<Ticks> runs_at_;    ///< While it fears the hunter.
    std::optional<double> burns_at_;  ///< While she pulls: the share of her pull to let pass.
    std::optional<double> slams_at_;  ///< Likewise for the hatch.
};

}  // namespace firelight::styles
