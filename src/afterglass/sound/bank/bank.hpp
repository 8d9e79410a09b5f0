#pragma once

#include "engine/synth/patch.hpp"

namespace afterglass::sound {

/// Every cue of the game.
[[nodiscard]] engine::synth::Bank bank();

}  // namespace afterglass::sound
