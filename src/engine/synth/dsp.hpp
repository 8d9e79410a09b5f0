// The small parts that voices and effects are made of.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace engine::synth {

constexpr float kPi = 3.14159265F;
constexpr float kLn1000 = 6.9077553F;  // a fall of 60 dB

// Envelopes, glides and filters move once a block; levels are ramped across it.
constexpr std::size_t kBlockFrames = 32;
using Block = std::array<float, kBlockFrames>;

struct StereoBlock {
    Block left{};
    Block right{};
};

[[nodiscard]] inline float gain_of(float db) { return std::exp(db * (kLn1000 / 60)); }
[[nodiscard]] inline float mix(float from, float to, float share) { return from + (to - from) * share; }
[[nodiscard]] inline float smooth_step(float t) { return t * t * (3 - 2 * t); }

[[nodiscard]] inline float approach(float value, float target, float step) {
    return value + std::clamp(target - value, -step, step);
}

// sin(2 pi turns) for turns in [0, 1], to about one part in ten thousand.
[[nodiscard]] inline float sine_of(float turns) {
    const float x = std::abs(turns < 0.25F ? 4 * turns + 1 : 4 * turns - 3) - 1;
    const float square = x * x;
    return x * (1.5703193F + square * (-0.6421093F + square * 0.0718564F));
}

[[nodiscard]] inline float wrapped(float turns) { return turns >= 1 ? turns - 1 : turns; }

// Xorshift: cheap enough to be the noise source as well as the dice.
class Dice {
  public:
    explicit Dice(std::uint32_t seed = 1) : state_((seed * 0x9E3779B9U + 0x7F4A7C15U) | 1U) {}

    std::uint32_t bits() {
        state_ ^= state_ << 13U;
        state_ ^= state_ >> 17U;
        state_ ^= state_ << 5U;
        return state_;
    }
    float unit() { return static_cast<float>(bits() >> 8U) * 0x1p-24F; }
    float either_way() { return 2 * unit() - 1; }
    float between(float low, float high) { return mix(low, high, unit()); }
    bool chance(float share) { return unit() < share; }

  private:
    std::uint32_t state_;
};

// Smooth noise in [-1, 1].
class Wander {
  public:
    Wander() = default;
    explicit Wander(Dice& dice) : from_(dice.either_way()), to_(dice.either_way()), turns_(dice.unit()) {}

    float advance(float turns, Dice& dice) {
        turns_ += turns;
        if (turns_ >= 1) {
            turns_ -= std::floor(turns_);
            from_ = to_;
            to_ = dice.either_way();
        }
        return mix(from_, to_, smooth_step(turns_));
    }

  private:
    float from_ = 0;
    float to_ = 0;
    float turns_ = 0;
};

// Frequencies are in turns a sample, and stay clear of half the sample rate.
constexpr float kHighestTurns = 0.45F;

// A trapezoidal state-variable filter, which stays stable while it is swept.
class StateFilter {
  public:
    struct Outputs {
        float low, band, high;  // the band has unit gain at its centre
    };

    void tune(float turns, float q) {
        slope_ = std::tan(kPi * std::min(turns, kHighestTurns));
        damping_ = 1 / q;
        scale_ = 1 / (1 + slope_ * (slope_ + damping_));
    }

    Outputs step(float input) {
        const float band = scale_ * (band_ + slope_ * (input - low_));
        const float low = low_ + slope_ * band;
        band_ = 2 * band - band_;
        low_ = 2 * low - low_;
        return {.low = low, .band = damping_ * band, .high = input - damping_ * band - low};
    }

  private:
    float slope_ = 0, damping_ = 1, scale_ = 1;
    float band_ = 0, low_ = 0;
};

// Answers a unit impulse with a dying sine of unit height. It is mute above the highest frequency.
class Resonator {
  public:
    void tune(float turns, float frames_to_fade) {
        const float radius = turns < kHighestTurns ? std::exp(-kLn1000 / frames_to_fade) : 0;
        cosine_ = radius * std::cos(2 * kPi * turns);
        sine_ = radius * std::sin(2 * kPi * turns);
    }

    float step(float input) {
        const float real = real_ * cosine_ - imaginary_ * sine_ + input;
        imaginary_ = real_ * sine_ + imaginary_ * cosine_;
        real_ = real;
        return imaginary_;
    }

    // WebAssembly cannot flush denormals, which are slow: call this once a block.
    void settle() {
        if (std::abs(real_) + std::abs(imaginary_) < 1e-9F) real_ = imaginary_ = 0;
    }

  private:
    float cosine_ = 0, sine_ = 0;
    float real_ = 0, imaginary_ = 0;
};

// Added to what feeds a filter or a delay line, to keep its tail out of the denormals.
constexpr float kDenormalGuard = 1e-15F;

}  // namespace engine::synth
