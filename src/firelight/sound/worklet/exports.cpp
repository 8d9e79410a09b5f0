// The synthesiser as a WebAssembly module with no imports, for web/audio/processor.ts.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "engine/synth/synth.hpp"
#include "firelight/sound/bank/bank.hpp"
#include "firelight/sound/worklet/worklet.hpp"

// Defined by the linker.
extern "C" const char __heap_base;

namespace {

constexpr std::size_t kInboxFloats = 64 * engine::synth::kMessageFloats;
constexpr std::size_t kOutputFrames = 128;

// One module instance serves one audio node, and JavaScript reads these buffers in place.
struct Instance {
    std::optional<engine::synth::Synth> synth;
    std::array<float, kInboxFloats> inbox{};
    std::array<float, 2 * kOutputFrames> output{};  // the left channel, then the right
    const firelight::sound::CueTable* later_cues = nullptr;
};

Instance& instance() {
    static Instance only;
    return only;
}

const engine::synth::Cue* find_cue(int id) {
    const auto* later = instance().later_cues;
    const auto index = static_cast<std::size_t>(id);
    if (later != nullptr && index < later->size() && (*later)[index] != nullptr) return (*later)[index];
    return firelight::sound::find_first_cue(id);
}

}  // namespace

WORKLET_EXPORT void synth_start(float sample_rate, std::uint32_t seed) {
    instance().synth.emplace(firelight::sound::bank_of(find_cue), sample_rate, seed);
}

// The synthesiser never allocates, so its memory is free from here on.
WORKLET_EXPORT const void* synth_free_memory() { return &__heap_base; }
WORKLET_EXPORT void synth_learn(const firelight::sound::CueTable* cues) { instance().later_cues = cues; }

WORKLET_EXPORT float* synth_inbox() { return instance().inbox.data(); }
WORKLET_EXPORT std::size_t synth_inbox_floats() { return kInboxFloats; }
WORKLET_EXPORT float* synth_output() { return instance().output.data(); }
WORKLET_EXPORT std::size_t synth_output_frames() { return kOutputFrames; }

WORKLET_EXPORT void synth_receive(std::size_t floats) {
    auto& [synth, inbox, output, later_cues] = instance();
    if (synth) synth->receive(std::span<const float>(inbox).first(std::min(floats, kInboxFloats)));
}

WORKLET_EXPORT void synth_render(std::size_t frames) {
    auto& [synth, inbox, output, later_cues] = instance();
    const std::span<float> channels(output);
    frames = std::min(frames, kOutputFrames);
    if (synth) synth->render(channels.first(frames), channels.subspan(kOutputFrames, frames));
}
