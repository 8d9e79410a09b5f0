#pragma once

#include "candles/records/match.hpp"
#include "candles/records/save.hpp"

namespace candles {

/// A game being played. It passes the kid's input to the world, and writes down what a replay needs.
class Game : public Match {
  public:
    explicit Game(const Setup& setup, const Tuning& tuning = kTuning);
    explicit Game(const Save& save);

    /// Once the game is over, it does nothing.
    void tick(const KidInput& input);

    /// For developer links: puts a body on the nearest spot where it fits. The game is staged from then on.
    void place_kid(Vec2 place);
    void place_monster(Vec2 place);
    [[nodiscard]] bool staged() const { return replay_.staged; }

    void note_speed(int percent) { core::note_speed(replay_.slowed, percent); }
    [[nodiscard]] const std::optional<core::Slowed>& slowed() const { return replay_.slowed; }

    /// Of the game so far.
    [[nodiscard]] Replay replay() const;
    [[nodiscard]] Save save() const { return {.now = snapshot(), .replay = replay()}; }

  private:
    void note_input(const KidInput& input);
    void take_snapshot();
    void restage(const Snapshot& changed);

    Replay replay_;
    Ticks between_snapshots_ = to_ticks(10);
};

/// Plays a bot game through. `?watch=BATCH:N` shows `record(batch_config(BATCH, N, data_mix()))`.
[[nodiscard]] Replay record(const Config& config, std::shared_ptr<const House> own_house = {});

}  // namespace candles
