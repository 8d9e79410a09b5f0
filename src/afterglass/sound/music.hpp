#pragma once

#include <cstddef>
#include <cstdint>

#include "afterglass/sound/mood.hpp"
#include "afterglass/sound/outbox.hpp"
#include "engine/synth/dsp.hpp"

namespace afterglass::sound {

/// The keep has one tune, and plays a phrase of it now and then. By day a lute has it. In the Tain it is
/// on glass, upside down and backward. Dread puts its notes out of tune.
class Music {
  public:
    explicit Music(std::uint32_t seed) : dice_(seed) {}

    void play(const Mood& mood, float seconds, Outbox& outbox);

  private:
    engine::synth::Dice dice_;
    Hour hour_ = Hour::Dusk;
    std::size_t note_ = 0;
    float until_note_ = 2;
};

}  // namespace afterglass::sound
