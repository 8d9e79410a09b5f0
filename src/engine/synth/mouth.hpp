// Formant filters: they turn a buzz or a hiss into a vowel.
#pragma once

#include <array>

#include "engine/synth/dsp.hpp"

namespace engine::synth {

class Mouth {
  public:
    static constexpr std::size_t kFormants = 4;

    // `vowel` is a point between `kMm` and `kEe`. `turns_per_hz` carries the size of the head.
    void shape(float vowel, float turns_per_hz, Block& signal);

  private:
    std::array<StateFilter, kFormants> formants_{};
};

}  // namespace engine::synth
