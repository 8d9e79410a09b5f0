#include "candles/sound/pulses.hpp"

#include "engine/synth/dsp.hpp"

namespace candles::sound {

using engine::synth::approach;
using engine::synth::mix;

void Pulses::play(const Ear& ear, float seconds) {
    constexpr float kHumEvery = 0.4F;
    kid(ear, seconds);
    monster(ear, seconds);
    const auto& light = ear.seen.light;
    if (light.phase != LightPhase::On) {
        hum_ = {};
    } else if (hum_.falls(seconds, kHumEvery)) {
        ear.hear(CueId::LightHum, light.place, Carry::Overhead);
    }
}

void Pulses::kid(const Ear& ear, float seconds) {
    constexpr float kSecondsToTire = 6, kSecondsToRest = 9;
    const Kid& kid = ear.seen.kid;
    const auto fear = static_cast<float>(ear.seen.fear);
    if (heart_.falls(seconds, static_cast<float>(60 / heartbeats_a_minute(fear)))) {
        const float gain = kid.hidden() ? mix(0.35F, 1, fear) : mix(0.12F, 0.6F, fear * fear);
        ear.outbox.play(CueId::Heartbeat, {.gain = gain, .pitch = mix(0.94F, 1.08F, fear)});
    }

    winded_ =
        approach(winded_, kid.running ? 1 : 0, seconds / (kid.running ? kSecondsToTire : kSecondsToRest));
    const float effort = std::max(winded_, fear);
    if (!kids_breath_.falls(seconds, kid.hidden() ? mix(3, 1.7F, effort) : mix(2.4F, 0.8F, effort))) return;
    if (kid.hidden()) {
        ear.outbox.play(CueId::StifledBreath, {.gain = mix(0.6F, 1, effort)});
    } else if (kid.blowing == kNone) {
        ear.outbox.play(CueId::Pant, {.gain = mix(0.15F, 1, effort * effort)});
    }
}

void Pulses::monster(const Ear& ear, float seconds) {
    constexpr float kClawsEvery = 0.45F;
    const MonsterShown& monster = ear.seen.monster;
    if (!monster.strains) {
        claws_ = {};
    } else if (claws_.falls(seconds, kClawsEvery)) {
        ear.hear(CueId::Clawing, monster.position, Carry::Near);
    }

    // Its throat is busy while it does anything but walk.
    if (monster.action != Action::None) return;
    const bool roused = monster.raging || monster.stares;
    if (!monsters_breath_.falls(seconds, roused ? 1.5F : 2.6F)) return;
    ear.hear(CueId::MonsterBreath, monster.position, Carry::Near,
             {.gain = monster.awake ? 1 : 0.5F, .pitch = roused ? 1.15F : 1});
}

}  // namespace candles::sound
