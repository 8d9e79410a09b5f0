#pragma once

#include <optional>

#include "engine/synth/dsp.hpp"
#include "firelight/sound/ambience.hpp"

namespace firelight::sound {

/// What is heard though nothing has happened. None of it depends on a danger, so none of it is a tell.
class Surroundings {
  public:
    explicit Surroundings(std::uint32_t seed) : dice_(seed) {}

    /// Now and then plays one of the sounds that go with the bed, from anywhere.
    void stray(const Ambience& ambience, float seconds, Outbox& outbox);

    /// Plays the wrong detail of a place in the village, by the picture's clock.
    void haunt(std::optional<Place> place, double scene_seconds, Outbox& outbox);

  private:
    engine::synth::Dice dice_;
    std::optional<CueId> bed_;
    float next_stray_in_ = 0;
    std::size_t last_stray_ = 0;
    std::optional<Place> place_;
    double place_seconds_ = 0;
};

}  // namespace firelight::sound
