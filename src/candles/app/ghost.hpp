#pragma once

#include "candles/gamenet/worker/messages.hpp"
#include "candles/screens/dreams.hpp"

namespace candles {

/// The rules, run beside a dream on the same two controllers, to show where it slips. Nothing of it ever goes
/// back into the dream.
class Ghost {
  public:
    // In steps.
    static constexpr int kPatience = 2;  ///< What comes no more than this early or late is no slip.
    static constexpr int kLingers = 10;  ///< After a slip, for it to be seen.
    static constexpr int kRoams = 30;    ///< Without one.

    /// One that `rejoins` keeps going back to the dream's state.
    Ghost(const State& dream, bool rejoins) : state_(dream), rejoins_(rejoins) {}

    /// Takes the step that led the dream from `was` to `dreamt`.
    void follow(const House& house, const State& was, const KidInput& kid, const gamenet::Dreamt& dreamt);

    [[nodiscard]] const State& state() const { return state_; }
    /// Its `slipped_at` is a reading of the clock.
    [[nodiscard]] const screens::Haunt& report() const { return report_; }

  private:
    State state_;
    bool rejoins_;
    int rejoin_in_ = kRoams;
    int differs_for_ = 0;
    bool slipped_ = false;  ///< Since it last rejoined.
    screens::Haunt report_;
};

}  // namespace candles
