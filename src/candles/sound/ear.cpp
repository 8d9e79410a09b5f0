#include "candles/sound/ear.hpp"

namespace candles::sound {

void Ear::hear(CueId cue, Vec2 source, Carry carry, Manner manner) const {
    constexpr float kFaintestPlayed = 0.06F;
    constexpr float kFaintUnder = 0.18F;
    const Manner heard = heard_from(house, seen.doors.shut, seen.kid.position, source, carry);
    manner.gain *= heard.gain;
    manner.pan += heard.pan;
    manner.muffle += heard.muffle;
    if (manner.gain < kFaintestPlayed) return;
    outbox.play(cue, manner);
    captions.show(cue, source, carry == Carry::Near && manner.gain < kFaintUnder);
}

}  // namespace candles::sound
