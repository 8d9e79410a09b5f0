#pragma once

#include <vector>

#include "candles/gamenet/step.hpp"
#include "core/random.hpp"

namespace train {

/// A table for each of `piece_layouts`. A row is what one slot reads, then one number for each head: the
/// choice, or the amount in its unit, or not-a-number for an amount that does not count.
class Lessons {
  public:
    /// With `whole_steps` every slot is kept, for a network that attends across them.
    explicit Lessons(bool whole_steps);

    /// Asks the rules about a step that has only begun. Each stage reads the right answers to the stages
    /// before it.
    void teach(candles::gamenet::Step step, core::Random& random);

    [[nodiscard]] const std::vector<float>& table(int piece) const { return tables_.at(piece); }

  private:
    bool whole_steps_;
    std::vector<std::vector<float>> tables_;
};

}  // namespace train
