#pragma once

#include "candles/rules/percept.hpp"
#include "candles/sound/acoustics.hpp"
#include "candles/sound/captions.hpp"
#include "candles/sound/outbox.hpp"

namespace candles::sound {

/// The kid's hearing at one moment. A sound in the house and its caption start in the same call.
struct Ear {
    const House& house;
    const Percept& seen;
    Outbox& outbox;
    Captions& captions;

    /// `manner` is how it sounds at `source`.
    void hear(CueId cue, Vec2 source, Carry carry, Manner manner = {}) const;
};

}  // namespace candles::sound
