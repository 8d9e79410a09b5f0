#pragma once

#include <array>
#include <cstddef>

#include "engine/synth/patch.hpp"
#include "firelight/sound/cue_id.hpp"

#define WORKLET_EXPORT extern "C" __attribute__((used, visibility("default")))

namespace firelight::sound {

/// The later cues by id, with null for the others.
using CueTable = std::array<const engine::synth::Cue*, static_cast<std::size_t>(CueId::Count)>;

}  // namespace firelight::sound
