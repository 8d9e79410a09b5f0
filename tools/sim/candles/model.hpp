#pragma once

#include <string>

#include "candles/trials/world.hpp"
#include "flags.hpp"
#include "value.hpp"

namespace sim::dollhouse {

/// What --model and --raw choose to advance the world: a network, or the rules or `still` in its place.
class Model {
  public:
    void declare(Flags& flags);
    /// Loads it and asks it one step's questions, once the options are read.
    [[nodiscard]] Failure prepare();

    /// Any thread may call this, and it is cheap enough to call for each game. A world belongs to one thread.
    /// It adds its refusals to `refusals`, which must outlast it; with --raw it makes none.
    [[nodiscard]] candles::trials::World world(candles::gamenet::Refusals& refusals) const;

    [[nodiscard]] bool raw() const { return raw_; }
    /// As in "gamenet (1a2b3c4d), refusals off".
    [[nodiscard]] std::string description() const;
    /// `model_name`, `model_sha256` (null without a network) and `raw`.
    [[nodiscard]] Object json() const;

  private:
    std::string name_ = "gamenet";
    bool raw_ = false;
    std::string sha256_;
    candles::gamenet::Network network_;
};

}  // namespace sim::dollhouse
