#pragma once

#include "engine/synth/outbox.hpp"
#include "firelight/sound/cue_id.hpp"

namespace firelight::sound {

using engine::synth::Manner;
using Outbox = engine::synth::Outbox<CueId, Bus>;

}  // namespace firelight::sound
