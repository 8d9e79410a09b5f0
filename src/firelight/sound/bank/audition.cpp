#include "firelight/sound/bank/audition.hpp"

#include <algorithm>
#include <memory>

#include "firelight/sound/ambience.hpp"
#include "firelight/sound/bank/bank.hpp"
#include "firelight/sound/music.hpp"
#include "firelight/sound/surroundings.hpp"

namespace firelight::sound {
namespace {

using engine::synth::Synth;

Percept noisiest_night(const Weather& weather, bool outside) {
    Percept seen{.phase = Phase::Night, .night = weather.night, .sky = weather.sky};
    seen.body.days_awake = std::min(weather.night - 1, kMostDaysAwake);
    seen.hearth = {.level = kFireRoaring, .cooking = 1, .blaze = {.left = 1, .length = kHourLength}};
    seen.window.glass_broken = true;
    seen.trip.errand = outside ? Errand::Wood : Errand::None;
    seen.treeline = {.eyes = true, .grin = kMeterFull};
    return seen;
}

}  // namespace

Recording audition(CueId cue, std::uint32_t seed, float sample_rate) {
    return engine::synth::audition(bank(), static_cast<int>(cue), seed, sample_rate);
}

Recording loudest_background(const Weather& weather, bool outside, float seconds, std::uint32_t seed) {
    constexpr float kFrame = 0.1F;
    Recording recording;
    const auto synth = std::make_unique<Synth>(bank(), recording.sample_rate, seed);
    Music music(seed);
    Surroundings surroundings(seed);
    const Ambience ambience = ambience_of(noisiest_night(weather, outside));
    while (recording.seconds() < seconds) {
        Outbox outbox;
        sustain(ambience, outbox);
        surroundings.stray(ambience, kFrame, outbox);
        music.play(1, kFrame, outbox);
        synth->receive(outbox.floats());
        recording.take(*synth, kFrame);
    }
    return recording;
}

}  // namespace firelight::sound
