#pragma once

#include <variant>

#include "candles/trials/drills/rehearsal.hpp"
#include "candles/trials/world.hpp"

namespace train {

/// One game at school: a drill, or a stretch of a bot's game.
class Pupil {
  public:
    /// The atlas must outlast it.
    Pupil(const candles::Atlas& atlas, std::uint64_t key);

    [[nodiscard]] bool done() const { return steps_left_ <= 0 || state.status != candles::Status::Play; }
    [[nodiscard]] const candles::House& house() const { return atlas_->house(); }

    /// Has both players decide.
    void take_turn();

    candles::State state;
    candles::KidInput kid;
    candles::GiantInput giant;

  private:
    struct Players {
        candles::minds::Mind mind;
        candles::bots::Bot bot;
    };

    const candles::Atlas* atlas_;
    std::variant<Players, candles::trials::Rehearsal> players_;
    int steps_left_ = 0;
};

/// G-LESSON-12: the pupil's next step with other buttons, or with the bodies a little out of place as a
/// network might leave them.
[[nodiscard]] candles::gamenet::Step what_if(const Pupil& pupil, core::Random& random);

}  // namespace train
