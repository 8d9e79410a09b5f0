// One layer of a sound while it plays.
#pragma once

#include "engine/synth/dsp.hpp"
#include "engine/synth/mouth.hpp"
#include "engine/synth/patch.hpp"
#include "engine/synth/sources.hpp"

namespace engine::synth {

// A layer's lot in one play, with the cue, the hit, the message and the dice all taken into account.
struct Voicing {
    float gain = 1;
    float pitch = 1;
    float pan = 0;
    float muffle = 0;
    float stretch = 1;
    float delay = 0;
};

// What all voices add to in one block.
struct Mixdown {
    StereoBlock dry{};
    Block room{};
    Block distance{};
};

class Voice {
  public:
    Voice() = default;
    Voice(const Cue& cue, const Layer& layer, const Voicing& voicing, float sample_rate, std::uint32_t seed);

    [[nodiscard]] bool active() const { return cue_ != nullptr; }
    [[nodiscard]] bool releasing() const { return release_step_ > 0; }
    [[nodiscard]] bool waiting() const { return age_ < 0; }
    [[nodiscard]] const Cue& cue() const { return *cue_; }

    // How much would be lost if this voice were cut: nothing is judged by an attack that is still to come.
    [[nodiscard]] float weight() const;

    // Eases a held voice to a new level and pitch, as ratios of its voicing.
    void steer(float level, float pitch);
    void release(float seconds);
    void cut() { cue_ = nullptr; }

    void render(float bus_gain, Mixdown& mixdown);

  private:
    [[nodiscard]] float envelope() const;
    [[nodiscard]] float waver();
    void make_tone(Block& signal);
    void apply_filter(float turns, Block& signal);
    void apply_drive(Block& signal) const;
    void apply_muffle(Block& signal);
    void add_to(Mixdown& mixdown, const Block& signal, float gain);

    const Cue* cue_ = nullptr;
    const Layer* layer_ = nullptr;
    Voicing voicing_{};
    float sample_rate_ = 0;
    float block_seconds_ = 0;
    float age_ = 0;  // in the envelope's own seconds; negative until the layer starts
    float gain_ = 0;
    float left_ = 0, right_ = 0;
    float level_ = 1, level_target_ = 1;
    float bend_ = 1, bend_target_ = 1;
    float release_ = 1, release_step_ = 0;
    float vibrato_phase_ = 0, tremolo_phase_ = 0;
    Dice dice_{};
    Wander drift_{}, gust_{}, babble_{};
    Generator generator_{};
    Mouth mouth_{};
    StateFilter filter_{};
    StateFilter wall_{};
};

}  // namespace engine::synth
