#include "candles/sound/bank/audition.hpp"

#include <memory>

#include "candles/sound/bank/bank.hpp"
#include "candles/sound/music.hpp"
#include "candles/sound/surroundings.hpp"

namespace candles::sound {

engine::synth::Recording loudest_background(float seconds, std::uint32_t seed, float sample_rate) {
    constexpr float kFrame = 0.05F;
    engine::synth::Recording recording{.sample_rate = sample_rate};
    const auto synth = std::make_unique<engine::synth::Synth>(bank(), sample_rate, seed);
    Music music(seed);
    Surroundings surroundings(seed);
    Captions captions;
    Percept seen{.kid = {.position = our_house().candles[0]}, .danger = Danger::Chase};
    seen.pad.stick = kNorth;
    while (recording.seconds() < seconds) {
        Outbox outbox;
        seen.pad.stick = -seen.pad.stick;
        surroundings.play({our_house(), seen, outbox, captions}, kFrame);
        music.play({.danger = Danger::Chase, .fear = 1, .lit = 1}, kFrame, outbox);
        synth->receive(outbox.floats());
        recording.take(*synth, kFrame);
    }
    return recording;
}

}  // namespace candles::sound
