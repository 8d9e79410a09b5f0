#include "engine/synth/limiter.hpp"

namespace engine::synth {
namespace {

constexpr float kRecoverySeconds = 0.12F;
constexpr float kRumbleHz = 28;

float peak_of(const Block& block) {
    float peak = 0;
    for (const float sample : block) peak = std::max(peak, std::abs(sample));
    return peak;
}

}  // namespace

Limiter::Limiter(float sample_rate) : recovery_(kBlockFrames / (kRecoverySeconds * sample_rate)) {
    rumble_left_.tune(kRumbleHz / sample_rate, 0.7F);
    rumble_right_ = rumble_left_;
}

void Limiter::process(StereoBlock& block) {
    for (float& sample : block.left) sample = rumble_left_.step(sample + kDenormalGuard).high;
    for (float& sample : block.right) sample = rumble_right_.step(sample + kDenormalGuard).high;
    const float allowed = kCeiling / std::max({kCeiling, peak_of(block.left), peak_of(block.right)});

    // Both ends of the ramp are within what the outgoing block allows, so all of it is.
    const float next =
        std::min({mix(gain_, 1, recovery_), allowed_[0], allowed_[1], mix(gain_, allowed, 0.5F)});
    const StereoBlock outgoing = delayed_[0];
    delayed_ = {delayed_[1], block};
    allowed_ = {allowed_[1], allowed};
    for (std::size_t i = 0; i < kBlockFrames; ++i) {
        const float gain = mix(gain_, next, static_cast<float>(i + 1) / kBlockFrames);
        block.left[i] = outgoing.left[i] * gain;
        block.right[i] = outgoing.right[i] * gain;
    }
    gain_ = next;
}

}  // namespace engine::synth
