#pragma once

#include "engine/synth/patch.hpp"

#define WORKLET_EXPORT extern "C" __attribute__((used, visibility("default")))

namespace engine::synth {

// Each game's sound/worklet/cues.cpp defines this.
[[nodiscard]] Bank worklet_bank();

}  // namespace engine::synth
