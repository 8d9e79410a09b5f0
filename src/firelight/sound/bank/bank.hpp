#pragma once

#include "engine/synth/patch.hpp"
#include "firelight/sound/cue_id.hpp"

namespace firelight::sound {

/// Every cue of the game. Only the tools and the tests link it.
[[nodiscard]] engine::synth::Bank bank();

/// Null for a cue of bank/later, of which this needs nothing.
[[nodiscard]] const engine::synth::Cue* find_first_cue(int id);

[[nodiscard]] constexpr engine::synth::Bank bank_of(decltype(engine::synth::Bank::find) find) {
    return {.find = find,
            .background_buses = static_cast<int>(kFirstForegroundBus),
            .music_buses = static_cast<int>(Bus::Music)};
}

}  // namespace firelight::sound
