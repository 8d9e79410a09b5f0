#pragma once

#include "firelight/bots/bot.hpp"
#include "firelight/bots/evolved/genes.hpp"

namespace firelight::evolved {

/// The rulebook's evolved player: instant reactions, every defence, and genes for thresholds.
class Player final : public Bot {
  public:
    explicit Player(const Genome& genome) : traits_(traits_of(genome)) {}

    void hear(const Event& event, Ticks tick) override;
    [[nodiscard]] std::optional<Command> decide(const Percept& seen) override;

  private:
    Traits traits_;
    bool heard_howl_ = false;  ///< And no falling howl since.
    bool howled_on_trip_ = false;
    bool blood_hour_ = false;
    bool steps_in_blood_hour_ = false;  ///< Of the caller who is coming or knocking.
};

}  // namespace firelight::evolved
