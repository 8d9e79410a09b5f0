// A feedback delay network: eight delay lines that pour into each other, behind diffusing all-passes.
#pragma once

#include <array>

#include "engine/synth/dsp.hpp"

namespace engine::synth {

struct Space {
    float longest_echo;  // seconds
    float fade_seconds;  // to fall by 60 dB
    float brightness_hz;
};

class Reverb {
  public:
    Reverb(const Space& space, float sample_rate);

    void add(const Block& input, StereoBlock& out);

  private:
    static constexpr std::size_t kLines = 8;
    static constexpr std::size_t kDiffusers = 3;
    // Enough for the echoes of a large space at 48 kHz. At far higher rates they shorten, and fade as asked.
    static constexpr std::size_t kCapacity = 1U << 16U;

    // A stretch of `memory_`.
    struct Line {
        std::size_t begin = 0, end = 0, cursor = 0;
        float feedback = 0;
        float dulled = 0;
    };

    float& oldest(const Line& line) { return memory_[line.cursor]; }
    void push(Line& line, float sample);
    float diffuse(float sample);

    std::array<float, kCapacity> memory_{};
    std::array<Line, kLines> lines_{};
    std::array<Line, kDiffusers> diffusers_{};
    float brightness_ = 1;
    float input_gain_ = 0;
};

}  // namespace engine::synth
