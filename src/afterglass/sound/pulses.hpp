#pragma once

#include <cstdint>

#include "afterglass/rules/percept.hpp"
#include "afterglass/sound/usher.hpp"
#include "engine/synth/dsp.hpp"

namespace afterglass::sound {

/// From 0 at a rift to 1 at a Veil mirror.
[[nodiscard]] float nearness_to_veil(const SeenUnlit& unlit, int floors);

/// What goes on in the Tain, played a beat at a time so that it stops with its cause: the Hollow's pulse
/// (A-SND-4), gnawing, sobbing, battering and the shades' blows. Many at one work sound as one, but quicker.
class Pulses {
  public:
    explicit Pulses(std::uint32_t seed) : dice_(seed) {}

    void play(const Percept& seen, float seconds, Usher& usher);

  private:
    /// True each time that `period` has passed.
    [[nodiscard]] bool due(CueId cue, float seconds, float period);

    engine::synth::Dice dice_;
    core::PerEnum<CueId, float> turns_{};
};

}  // namespace afterglass::sound
