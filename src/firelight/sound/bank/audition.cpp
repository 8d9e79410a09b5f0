#include "firelight/sound/bank/audition.hpp"

#include <algorithm>
#include <memory>

#include "firelight/sound/ambience.hpp"
#include "firelight/sound/bank/bank.hpp"
#include "firelight/sound/music.hpp"
#include "firelight/sound/surroundings.hpp"

namespace firelight::sound {
namespace {

using engine::synth::Op;
using engine::synth::Synth;

constexpr int kHeldSeconds = 8;
constexpr float kRoomTail = 0.7F;
constexpr float kDistantTail = 3;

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
    const int id = static_cast<int>(cue);
    const engine::synth::Cue& written = *bank().find(id);
    const auto synth = std::make_unique<Synth>(bank(), sample_rate, seed);
    Recording recording{.sample_rate = sample_rate};
    if (written.held) {
        for (int second = 0; second < kHeldSeconds; ++second) {
            synth->receive({.op = Op::Hold, .target = id});
            recording.take(*synth, 1);
        }
        synth->receive({.op = Op::Hold, .target = id, .manner = {.gain = 0}});
        recording.take(*synth, 1);
    } else {
        synth->receive({.op = Op::Play, .target = id});
        recording.take(*synth, seconds_of(written));
    }
    recording.take(*synth, written.place.distance > 0 ? kDistantTail : kRoomTail);
    return recording;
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
