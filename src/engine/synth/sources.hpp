// The raw signal of a layer, before its mouth, filter and envelope.
#pragma once

#include <array>

#include "engine/synth/dsp.hpp"
#include "engine/synth/patch.hpp"

namespace engine::synth {

class Generator {
  public:
    Generator() = default;
    Generator(const Layer& layer, float sample_rate, float pitch, Dice& dice);

    // `turns` is the layer's `hz` now, and `filter_turns` its filter's, both in turns a sample.
    void render(float turns, float filter_turns, Dice& dice, Block& out);

  private:
    void sine(float turns, Block& out);
    void saw(float turns, Block& out);
    void throat(float turns, Dice& dice, Block& out);
    void noise(Dice& dice, Block& out) const;
    void grains(float turns, float ring_turns, Dice& dice, Block& out);
    void strike(float turns, Block& out);
    void friction(float turns, Dice& dice, Block& out);
    void ring_body(Block& signal);

    const Layer* layer_ = nullptr;
    float sample_rate_ = 0;
    float phase_ = 0;
    float cycle_speed_ = 1;
    float cycle_gain_ = 1;
    bool odd_cycle_ = false;
    std::size_t resonators_in_use_ = 0;
    std::size_t next_grain_ = 0;
    std::array<Resonator, kMaxModes> resonators_{};
    std::array<float, kMaxModes> mode_gains_{};
};

}  // namespace engine::synth
