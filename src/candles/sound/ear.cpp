#include "candles/sound/ear.hpp"

namespace candles::sound {

void Ear::hear(CueId cue, Vec2 source, Carry carry, Manner manner) const {
    constexpr float kFaintestPlayed = 0.06F;
    constexpr float kFaintestCaptioned = 0.18F;
    const Manner heard = heard_from(house, seen.doors.shut, seen.kid.position, source, carry);
    manner.gain *= heard.gain;
    manner.pan += heard.pan;
    manner.muffle += heard.muffle;
    if (manner.gain < kFaintestPlayed) return;
    outbox.play(cue, manner);
    if (carry != Carry::Near || manner.gain >= kFaintestCaptioned) captions.show(cue, source);
}

}  // namespace candles::sound
