// What Firelight's synthesiser plays: the first cues, and the later ones once it has learnt them.
#include "firelight/sound/bank/bank.hpp"
#include "firelight/sound/worklet/worklet.hpp"

// Defined by the linker.
extern "C" const char __heap_base;

namespace {

const firelight::sound::CueTable* later_cues = nullptr;

const engine::synth::Cue* find_cue(int id) {
    const auto* later = later_cues;
    const auto index = static_cast<std::size_t>(id);
    if (later != nullptr && index < later->size() && (*later)[index] != nullptr) return (*later)[index];
    return firelight::sound::find_first_cue(id);
}

}  // namespace

engine::synth::Bank engine::synth::worklet_bank() { return firelight::sound::bank_of(find_cue); }

// The synthesiser never allocates, so its memory is free from here on.
WORKLET_EXPORT const void* synth_free_memory() { return &__heap_base; }
WORKLET_EXPORT void synth_learn(const firelight::sound::CueTable* cues) { later_cues = cues; }
