// Renders a synthesiser offline and measures the result, for tools and tests.
#pragma once

#include <vector>

#include "engine/synth/synth.hpp"

namespace engine::synth {

struct Recording {
    float sample_rate = 48000;
    std::vector<float> left{};
    std::vector<float> right{};

    // Adds what the synthesiser plays next.
    void take(Synth& synth, float seconds);

    [[nodiscard]] float seconds() const { return static_cast<float>(left.size()) / sample_rate; }
    [[nodiscard]] Recording between(float from_seconds, float to_seconds) const;
    // With all below `hz` taken out, at 24 dB an octave.
    [[nodiscard]] Recording above(float hz) const;

    // All in dB from full scale.
    [[nodiscard]] float peak_db() const;
    // The RMS of the loudest 0.4 s: the window of a momentary loudness meter, without its weighting.
    [[nodiscard]] float loudness_db() const;

    bool operator==(const Recording&) const = default;
};

// A phone's speaker plays little below this.
constexpr float kPhoneHz = 300;

// One cue of the bank alone, with its tail. A held cue is held for some seconds and let go.
[[nodiscard]] Recording audition(const Bank& bank, int id, std::uint32_t seed, float sample_rate = 48000);

}  // namespace engine::synth
