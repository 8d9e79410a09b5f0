// The cues of bank/later as a module that is only read. It is linked at addresses that the synthesiser
// leaves free, so its bytes work there as they are, pointers and all. See web/audio/later-cues.ts.
#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/worklet/worklet.hpp"

// Defined by the linker.
extern "C" const char __global_base;

WORKLET_EXPORT const void* cues_start() { return &__global_base; }

WORKLET_EXPORT const firelight::sound::CueTable* cues_table() {
    static firelight::sound::CueTable table{};
    for (std::size_t id = 0; id < table.size(); ++id) {
        table[id] = firelight::sound::find_later_cue(static_cast<int>(id));
    }
    return &table;
}
