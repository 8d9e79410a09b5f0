#pragma once

#include "engine/synth/patch.hpp"

namespace candles::sound {

/// Every cue of the game.
[[nodiscard]] engine::synth::Bank bank();

}  // namespace candles::sound
