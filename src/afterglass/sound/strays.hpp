#pragma once

#include <cstdint>

#include "afterglass/sound/mood.hpp"
#include "afterglass/sound/outbox.hpp"
#include "engine/synth/dsp.hpp"

namespace afterglass::sound {

/// What is heard far off and means nothing: the common sounds of the hour, and now and then a wrong one.
class Strays {
  public:
    explicit Strays(std::uint32_t seed) : dice_(seed) {}

    void play(const Mood& mood, float seconds, Outbox& outbox);

  private:
    [[nodiscard]] CueId common_to(const Mood& mood);

    engine::synth::Dice dice_;
    float until_common_ = 3;
    float until_wrong_ = 25;
    std::uint32_t wrong_ = 0;  ///< The last, which is never the next.
};

}  // namespace afterglass::sound
