#include "engine/synth/sources.hpp"

namespace engine::synth {
namespace {

constexpr std::size_t kOverlappingCracks = 3;
constexpr float kRingingQ = 20;        // sharper grains ring on, so more of them must overlap
constexpr float kGrainOctaves = 0.9F;  // how far a grain rings from the filter's frequency, either way
constexpr float kModeScatter = 0.25F;  // no two blows land on the same spot, so no two wake a mode alike
constexpr float kFullBandHz = 48000;

// A sawtooth with its step rounded off (polyBLEP), so that high notes do not alias.
float saw_at(float phase, float turns) {
    const float plain = 2 * phase - 1;
    if (phase < turns) {
        const float t = phase / turns;
        return plain - (2 * t - t * t - 1);
    }
    if (phase > 1 - turns) {
        const float t = (phase - 1) / turns;
        return plain - (t * t + 2 * t + 1);
    }
    return plain;
}

}  // namespace

Generator::Generator(const Layer& layer, float sample_rate, float pitch, Dice& dice)
    : layer_(&layer), sample_rate_(sample_rate) {
    if (layer.source == Source::Grains) {
        resonators_in_use_ = layer.filter.q > kRingingQ ? kMaxModes : kOverlappingCracks;
    }
    if (layer.source == Source::Friction) phase_ = 1;
    if (layer.body == nullptr) return;
    for (const Mode& mode : *layer.body) {
        if (resonators_in_use_ == kMaxModes) break;
        resonators_[resonators_in_use_].tune(mode.hz * pitch / sample_rate, mode.seconds * sample_rate);
        mode_gains_[resonators_in_use_] = mode.gain * (1 + kModeScatter * dice.either_way());
        ++resonators_in_use_;
    }
}

void Generator::render(float turns, float filter_turns, Dice& dice, Block& out) {
    turns = std::min(turns, kHighestTurns);
    switch (layer_->source) {
        case Source::Sine: sine(turns, out); break;
        case Source::Saw: saw(turns, out); break;
        case Source::Throat: throat(turns, dice, out); break;
        case Source::Noise: noise(dice, out); break;
        case Source::Grains: grains(turns, filter_turns, dice, out); break;
        case Source::Strike: strike(turns, out); break;
        case Source::Friction: friction(turns, dice, out); break;
    }
    if (layer_->body != nullptr) ring_body(out);
    for (std::size_t i = 0; i < resonators_in_use_; ++i) resonators_[i].settle();
}

void Generator::sine(float turns, Block& out) {
    for (float& sample : out) {
        sample = sine_of(phase_);
        phase_ = wrapped(phase_ + turns);
    }
}

void Generator::saw(float turns, Block& out) {
    for (float& sample : out) {
        sample = saw_at(phase_, turns);
        phase_ = wrapped(phase_ + turns);
    }
}

// Each cycle gets its own length and strength, and a rough throat weakens every other one, which adds the
// octave below that makes a growl or a scream.
void Generator::throat(float turns, Dice& dice, Block& out) {
    const float rough = layer_->rough;
    for (float& sample : out) {
        const float step = std::min(turns * cycle_speed_, kHighestTurns);
        sample = cycle_gain_ * saw_at(wrapped(phase_ + 0.5F), step);
        phase_ += step;
        if (phase_ < 1) continue;
        phase_ -= 1;
        odd_cycle_ = !odd_cycle_;
        cycle_speed_ = 1 + (0.004F + 0.12F * rough) * dice.either_way();
        cycle_gain_ = 1 + (0.05F + 0.4F * rough) * dice.either_way() + (odd_cycle_ ? 0.5F : -0.5F) * rough;
    }
}

// Scaled so that the audible band holds the same energy at every sample rate.
void Generator::noise(Dice& dice, Block& out) const {
    const float scale = std::sqrt(sample_rate_ / kFullBandHz);
    for (float& sample : out) sample = scale * dice.either_way();
}

void Generator::grains(float turns, float ring_turns, Dice& dice, Block& out) {
    for (float& sample : out) {
        float kick = 0;
        if (dice.chance(turns)) {
            next_grain_ = (next_grain_ + 1) % resonators_in_use_;
            const float ring = std::min(ring_turns * std::exp2(kGrainOctaves * dice.either_way()), 0.4F);
            resonators_[next_grain_].tune(ring, kLn1000 * layer_->filter.q / (kPi * ring));
            const float size = dice.either_way();
            kick = size * size * size;  // many small cracks and few large ones
        }
        sample = 0;
        for (std::size_t i = 0; i < resonators_in_use_; ++i) {
            sample += resonators_[i].step(i == next_grain_ ? kick : 0);
        }
    }
}

// A push of unit area that lasts one cycle of `hz`: the softer the blow, the fewer high modes it wakes.
void Generator::strike(float turns, Block& out) {
    for (float& sample : out) {
        sample = phase_ < 1 ? 0.5F * kPi * turns * sine_of(0.5F * phase_) : 0;
        phase_ += turns;
    }
}

void Generator::friction(float turns, Dice& dice, Block& out) {
    for (float& sample : out) {
        sample = 0;
        phase_ += turns * cycle_speed_;
        if (phase_ < 1) continue;
        phase_ -= std::floor(phase_);
        cycle_speed_ = std::exp2(layer_->rough * dice.either_way());
        sample = 1 - (0.2F + 0.7F * layer_->rough) * dice.unit();
    }
}

void Generator::ring_body(Block& signal) {
    const Block pushes = signal;
    signal = {};
    for (std::size_t mode = 0; mode < resonators_in_use_; ++mode) {
        Resonator resonator = resonators_[mode];
        for (std::size_t i = 0; i < kBlockFrames; ++i)
            signal[i] += mode_gains_[mode] * resonator.step(pushes[i]);
        resonators_[mode] = resonator;
    }
}

}  // namespace engine::synth
