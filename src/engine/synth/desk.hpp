// The player's own volumes and mono switch, which no game's director knows of.
#pragma once

#include <array>

#include "engine/synth/dsp.hpp"
#include "engine/synth/message.hpp"

namespace engine::synth {

class Desk {
  public:
    void set(Fader fader, float gain) { targets_[index_of(fader)] = std::min(gain, 1.0F); }
    [[nodiscard]] float gain(Fader fader) const { return gains_[index_of(fader)]; }

    // While nothing sounds the faders jump, so that a first sound is never louder than was asked.
    void settle() { gains_ = targets_; }

    // Applies `All` and `Stereo` to the finished mix, and moves every fader by up to `step`.
    void finish(StereoBlock& block, float step) {
        const float all = gain(Fader::All);
        const float stereo = gain(Fader::Stereo);
        for (std::size_t i = 0; i < kFaders; ++i) gains_[i] = approach(gains_[i], targets_[i], step);
        for (std::size_t i = 0; i < kBlockFrames; ++i) {
            const float through = static_cast<float>(i + 1) / kBlockFrames;
            const float level = mix(all, gain(Fader::All), through);
            const float crossing =
                (1 - mix(stereo, gain(Fader::Stereo), through)) * (block.right[i] - block.left[i]) / 2;
            block.left[i] = (block.left[i] + crossing) * level;
            block.right[i] = (block.right[i] - crossing) * level;
        }
    }

  private:
    static constexpr std::size_t index_of(Fader fader) { return static_cast<std::size_t>(fader); }
    static constexpr auto kFaders = static_cast<std::size_t>(Fader::Count);

    std::array<float, kFaders> targets_{1, 1, 1, 1, 1};
    std::array<float, kFaders> gains_ = targets_;
};

}  // namespace engine::synth
