#include "engine/synth/mouth.hpp"

#include "engine/synth/patch.hpp"

namespace engine::synth {
namespace {

struct Formant {
    float hz;
    float gain;
};
using Vowel = std::array<Formant, Mouth::kFormants>;

// An adult man's, in the order of the scale in patch.hpp.
constexpr std::array<Vowel, 6> kVowels{{
    {{{250, 1.6F}, {1000, 0.15F}, {2200, 0.1F}, {3300, 0.05F}}},
    {{{330, 2.2F}, {850, 1.4F}, {2250, 0.5F}, {3300, 0.3F}}},
    {{{520, 2.8F}, {900, 2.4F}, {2400, 0.8F}, {3300, 0.6F}}},
    {{{740, 3.2F}, {1150, 3.0F}, {2500, 1.6F}, {3400, 1.1F}}},
    {{{540, 2.6F}, {1800, 2.8F}, {2500, 2.2F}, {3500, 1.3F}}},
    {{{300, 2.0F}, {2250, 2.4F}, {3000, 2.4F}, {3700, 1.5F}}},
}};
constexpr std::array<float, Mouth::kFormants> kSharpness{5, 8, 13, 14};

}  // namespace

void Mouth::shape(float vowel, float turns_per_hz, Block& signal) {
    vowel = std::clamp(vowel, kMm, kEe);
    const std::size_t lower = std::min(static_cast<std::size_t>(vowel), kVowels.size() - 2);
    const float share = vowel - static_cast<float>(lower);
    const Block breath = signal;
    signal = {};
    for (std::size_t n = 0; n < kFormants; ++n) {
        const Formant& from = kVowels[lower][n];
        const Formant& to = kVowels[lower + 1][n];
        // Alternate signs keep neighbouring formants from cancelling in the valley between them.
        const float gain = mix(from.gain, to.gain, share) * (n % 2 == 0 ? 1.0F : -1.0F);
        StateFilter formant = formants_[n];
        formant.tune(mix(from.hz, to.hz, share) * turns_per_hz, kSharpness[n]);
        for (std::size_t i = 0; i < kBlockFrames; ++i) signal[i] += gain * formant.step(breath[i]).band;
        formants_[n] = formant;
    }
}

}  // namespace engine::synth
