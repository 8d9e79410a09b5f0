// The last stage of the mix: takes out rumble that no speaker plays, and holds every peak under a ceiling.
#pragma once

#include "engine/synth/dsp.hpp"

namespace engine::synth {

class Limiter {
  public:
    static constexpr float kCeiling = 0.84F;  // -1.5 dBFS, which leaves room for peaks between samples

    explicit Limiter(float sample_rate);

    // Delays the signal by two blocks, to turn the gain down smoothly before a peak arrives.
    void process(StereoBlock& block);

  private:
    std::array<StereoBlock, 2> delayed_{};
    std::array<float, 2> allowed_{1, 1};  // the most gain that each delayed block can take
    float gain_ = 1;
    float recovery_;
    StateFilter rumble_left_{}, rumble_right_{};
};

}  // namespace engine::synth
