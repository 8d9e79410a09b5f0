#pragma once

#include "engine/synth/dsp.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/sound/outbox.hpp"

namespace firelight::sound {

/// P-SND-2: from 0 at a warm dusk to 1.
[[nodiscard]] float tension_of(const Percept& seen);

/// P-SND-2: a drone, and a music box that wanders a minor scale.
class Music {
  public:
    explicit Music(std::uint32_t seed) : dice_(seed) {}

    void play(float tension, float seconds, Outbox& outbox);
    static void rest(Outbox& outbox);

  private:
    void pluck(float tension, Outbox& outbox);

    engine::synth::Dice dice_;
    float next_note_in_ = 1;
    int degree_ = 4;
};

}  // namespace firelight::sound
