#pragma once

#include <optional>
#include <span>

#include "candles/gamenet/dream.hpp"
#include "candles/gamenet/worker/messages.hpp"
#include "candles/rules/house/atlas.hpp"

namespace candles::gamenet {

/// G-WEB-1: one game inside the worker. The network is the caller's, since in a browser it answers later:
///
///     sleeper.turn(turn);
///     while (!sleeper.done()) sleeper.take(network(sleeper.question()));
///     show(sleeper.dreamt());
///
/// It holds an atlas: keep it off the stack.
class Sleeper {
  public:
    explicit Sleeper(const Beginning& beginning);

    /// G-CORE-3: lets the mind think, and begins a step. A game that is over stays as it is.
    void turn(const Turn& turn);

    [[nodiscard]] bool done() const { return !dream_; }
    // As `Dream`'s, until the step is done.
    [[nodiscard]] std::span<const float> question();
    [[nodiscard]] int answer_width() const;
    void take(std::span<const float> answer);

    /// Its `milliseconds` are left to the caller.
    [[nodiscard]] const Dreamt& dreamt() const { return dreamt_; }

  private:
    Atlas atlas_;
    bool raw_;
    Dreamt dreamt_;
    std::optional<Dream> dream_;
};

}  // namespace candles::gamenet
