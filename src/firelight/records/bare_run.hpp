#pragma once

#include "firelight/rules/perceive.hpp"

namespace firelight {

/// A run of which nothing is written down, for playing millions. It is a table for `offer_turn`.
class BareRun {
  public:
    /// `tuning` must outlive it.
    BareRun(const Setup& setup, const Tuning& tuning)
        : tuning_(&tuning), state_(begin_run(setup, tuning, events_)) {}

    void step() {
        events_.clear();
        firelight::step(state_, *tuning_, events_);
    }

    Refusal send(Command command) {
        events_.clear();
        return perform(state_, *tuning_, command, events_);
    }

    [[nodiscard]] Ticks tick() const { return state_.tick; }
    [[nodiscard]] bool halted() const { return state_.halted(); }
    [[nodiscard]] const Events& events() const { return events_; }
    /// The next call overwrites it: copy it to keep it.
    [[nodiscard]] const Percept& perceive() const {
        refresh(seen_, state_, *tuning_, events_);
        return seen_;
    }
    /// For whoever measures the run, never for its bot.
    [[nodiscard]] const State& state() const { return state_; }

  private:
    const Tuning* tuning_;
    Events events_;
    State state_;
    mutable Percept seen_;
};

}  // namespace firelight
