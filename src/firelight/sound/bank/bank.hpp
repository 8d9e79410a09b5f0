#pragma once

#include "engine/synth/patch.hpp"
#include "firelight/sound/cue_id.hpp"

namespace firelight::sound {

/// Every cue of the game. Only the worklet, the tools and the tests link it.
[[nodiscard]] engine::synth::Bank bank();

}  // namespace firelight::sound
