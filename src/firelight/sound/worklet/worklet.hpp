#pragma once

#include <array>
#include <cstddef>

#include "engine/synth/worklet/worklet.hpp"
#include "firelight/sound/cue_id.hpp"

namespace firelight::sound {

/// The later cues by id, with null for the others.
using CueTable = std::array<const engine::synth::Cue*, static_cast<std::size_t>(CueId::Count)>;

}  // namespace firelight::sound
