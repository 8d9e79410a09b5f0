#pragma once

#include "candles/sound/cue_id.hpp"
#include "engine/synth/outbox.hpp"

namespace candles::sound {

using engine::synth::Manner;
using Outbox = engine::synth::Outbox<CueId, Bus>;

}  // namespace candles::sound
