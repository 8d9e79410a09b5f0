#include "engine/synth/message.hpp"

#include <algorithm>
#include <cmath>

namespace engine::synth {
namespace {

constexpr float kMaxTarget = 4096;
constexpr float kMaxGain = 4;
constexpr float kMaxPitch = 8;
constexpr float kMaxDelay = 30;

}  // namespace

void encode(const Message& message, std::vector<float>& batch) {
    const Manner& manner = message.manner;
    batch.insert(batch.end(), {static_cast<float>(message.op), static_cast<float>(message.target),
                               manner.gain, manner.pitch, manner.pan, manner.muffle, manner.delay});
}

std::optional<Message> decode(std::span<const float, kMessageFloats> floats) {
    if (!std::ranges::all_of(floats, [](float value) { return std::isfinite(value); })) return std::nullopt;
    const float op = floats[0];
    const float target = floats[1];
    if (op < 0 || op >= static_cast<float>(Op::Count) || target < 0 || target > kMaxTarget)
        return std::nullopt;
    return Message{.op = static_cast<Op>(op),
                   .target = static_cast<int>(target),
                   .manner = {.gain = std::clamp(floats[2], 0.0F, kMaxGain),
                              .pitch = std::clamp(floats[3], 1 / kMaxPitch, kMaxPitch),
                              .pan = std::clamp(floats[4], -2.0F, 2.0F),
                              .muffle = std::clamp(floats[5], -1.0F, 1.0F),
                              .delay = std::clamp(floats[6], 0.0F, kMaxDelay)}};
}

}  // namespace engine::synth
