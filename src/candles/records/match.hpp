#pragma once

#include <memory>

#include "candles/records/outcome.hpp"
#include "candles/records/replay.hpp"
#include "candles/rules/percept.hpp"
#include "candles/rules/reveal.hpp"

namespace candles {

/// The world and the mind, a tick at a time: what a `Game`, a `Playback` and a dream have in common.
class Match {
  public:
    /// Its events are those since the last call.
    [[nodiscard]] Percept perceive();
    /// The same events, with those that no percept holds.
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] Reveal reveal() const;

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] const Atlas& atlas() const { return *atlas_; }
    [[nodiscard]] const House& house() const { return atlas_->house(); }

    [[nodiscard]] const State& state() const { return now_.state; }
    [[nodiscard]] const minds::Mind& mind() const { return now_.mind; }
    /// How many have been played. After a mid-game start the clock shows more.
    [[nodiscard]] Ticks ticks() const { return now_.tick; }
    [[nodiscard]] std::uint64_t hash() const { return now_.hash; }  ///< C-GAME-7.
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool over() const { return outcome() != Outcome::Playing; }
    [[nodiscard]] Verdict verdict() const;

    /// The hash of the weights that it is played with, or 0 if the nightmare does not play.
    [[nodiscard]] std::uint64_t weights() const;

  protected:
    Match(Setup setup, const Tuning& tuning);

    void advance(const KidInput& input);
    [[nodiscard]] const Snapshot& snapshot() const { return now_; }
    void restore(const Snapshot& snapshot) {
        now_ = snapshot;
        giant_ = {};
    }
    /// Takes a world that something else has advanced.
    void adopt(const Snapshot& snapshot, const GiantInput& giant, const Events& events) {
        now_ = snapshot;
        giant_ = giant;
        events_ = events;
    }
    void forget_events() { events_.clear(); }

  private:
    Setup setup_;
    Tuning tuning_;
    std::shared_ptr<const Atlas> atlas_;
    Snapshot now_;
    GiantInput giant_;
    Events events_;
};

}  // namespace candles
