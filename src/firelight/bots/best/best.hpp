#pragma once

#include "firelight/bots/best/mind.hpp"

namespace firelight {

/// Our strongest player. It times each danger and each log instead of keeping clear of them, and has genes
/// for each night. docs/bots.md describes it.
class BestBot final : public Bot {
  public:
    explicit BestBot(const Genome& genome) : traits_(best::traits_of(genome)) {}

    void hear(const Event& event, Ticks tick) override;
    [[nodiscard]] std::optional<Command> decide(const Percept& seen) override;

  private:
    best::Traits traits_;
    best::Notes notes_;
};

}  // namespace firelight
