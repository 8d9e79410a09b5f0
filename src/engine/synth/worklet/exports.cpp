// The synthesiser as a WebAssembly module with no imports, for web/audio/processor.ts.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "engine/synth/synth.hpp"
#include "engine/synth/worklet/worklet.hpp"

namespace {

constexpr std::size_t kInboxFloats = 64 * engine::synth::kMessageFloats;
constexpr std::size_t kOutputFrames = 128;

// One module instance serves one audio node, and JavaScript reads these buffers in place.
struct Instance {
    std::optional<engine::synth::Synth> synth;
    std::array<float, kInboxFloats> inbox{};
    std::array<float, 2 * kOutputFrames> output{};  // the left channel, then the right
};

Instance& instance() {
    static Instance only;
    return only;
}

}  // namespace

WORKLET_EXPORT void synth_start(float sample_rate, std::uint32_t seed) {
    instance().synth.emplace(engine::synth::worklet_bank(), sample_rate, seed);
}

WORKLET_EXPORT float* synth_inbox() { return instance().inbox.data(); }
WORKLET_EXPORT std::size_t synth_inbox_floats() { return kInboxFloats; }
WORKLET_EXPORT float* synth_output() { return instance().output.data(); }
WORKLET_EXPORT std::size_t synth_output_frames() { return kOutputFrames; }

WORKLET_EXPORT void synth_receive(std::size_t floats) {
    auto& [synth, inbox, output] = instance();
    if (synth) synth->receive(std::span<const float>(inbox).first(std::min(floats, kInboxFloats)));
}

WORKLET_EXPORT void synth_render(std::size_t frames) {
    auto& [synth, inbox, output] = instance();
    const std::span<float> channels(output);
    frames = std::min(frames, kOutputFrames);
    if (synth) synth->render(channels.first(frames), channels.subspan(kOutputFrames, frames));
}
