#pragma once

#include "firelight/bots/champions.hpp"
#include "flags.hpp"

namespace sim {

/// The options with which a command is kept to some of its contests.
class ContestChoice {
  public:
    void declare(Flags& flags);

    /// Unless --plain or --challenges names sets, those whose size is from `fewest` to `most`.
    [[nodiscard]] core::Result<std::vector<firelight::Contest>> contests(
        std::size_t fewest = 0, std::size_t most = core::kCountOf<firelight::Challenge>) const;

  private:
    std::vector<firelight::Difficulty> difficulties_;
    firelight::Challenges challenges_;
    bool stacked_ = false;
    bool plain_ = false;
};

}  // namespace sim
