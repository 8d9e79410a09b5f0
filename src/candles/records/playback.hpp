#pragma once

#include <string>
#include <vector>

#include "candles/records/match.hpp"

namespace candles {

/// A replay being watched, through today's rules. One from other rules, other weights or another house, or a
/// staged one, goes on from each snapshot. Any other stands on its moves alone.
class Playback : public Match {
  public:
    /// It plays the replay through once, and then stands at the start.
    explicit Playback(Replay replay);

    /// At the end, it does nothing.
    void tick();
    /// To any tick from 0 to `length`. What is passed over makes no events.
    void seek(Ticks tick);

    [[nodiscard]] Ticks length() const { return ending_.ticks; }
    [[nodiscard]] bool ended() const { return ticks() >= length(); }
    [[nodiscard]] const Replay& replay() const { return replay_; }

    /// How play ends, whatever the file claims.
    [[nodiscard]] const Verdict& ending() const { return ending_; }
    /// The ticks at which play differs from the replay's snapshots or its verdict.
    [[nodiscard]] const std::vector<Ticks>& drifts() const { return drifts_; }

  private:
    [[nodiscard]] bool lenient() const { return replay_.staged || !same_game_; }
    void play_through();
    void play_tick();
    [[nodiscard]] const Snapshot* recorded_now() const;

    Replay replay_;
    bool same_game_;  ///< Today's rules, weights and house are those that it was played with.
    std::vector<Snapshot> marks_;
    Verdict ending_;
    std::vector<Ticks> drifts_;
};

/// The object that `sim replay --json` prints and the test hook's `verify` answers.
[[nodiscard]] std::string playback_json(const Playback& playback);

}  // namespace candles
