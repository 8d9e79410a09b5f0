#pragma once

#include <optional>

#include "firelight/rules/vocabulary.hpp"
#include "firelight/sound/ambience.hpp"
#include "firelight/sound/outbox.hpp"
#include "firelight/sound/stage.hpp"

namespace firelight::sound {

struct EndingCues {
    CueId music;
    CueId film;  ///< The effects, which the music switch leaves alone.
    CueId tail;  ///< Held under the last screen.
};

[[nodiscard]] EndingCues cues_of(Ending ending);

/// The wind and fire of the shot that is on screen.
[[nodiscard]] Ambience ambience_of(Ending ending, double seconds);

/// Keeps an ending's music and effects in step with its film, through skips, replays and the switches.
class EndingScore {
  public:
    /// Call it every frame, in every scene.
    void follow(std::optional<Ending> ending, const Stage& stage, Outbox& outbox);

  private:
    void stop(Outbox& outbox);

    std::optional<Ending> ending_;
    double seconds_ = 0;
    bool music_ = false;
    bool film_ = false;
};

}  // namespace firelight::sound
