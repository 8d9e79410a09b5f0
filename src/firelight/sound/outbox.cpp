#include "firelight/sound/outbox.hpp"

#include <cmath>

namespace firelight::sound {
namespace {

using engine::synth::Op;

bool sounds_the_same(const Manner& one, const Manner& other) {
    constexpr float kUnheard = 0.01F;
    return (one.gain == 0) == (other.gain == 0) && std::abs(one.gain - other.gain) < kUnheard &&
           std::abs(one.pitch - other.pitch) < kUnheard;
}

}  // namespace

void Outbox::play(CueId cue, const Manner& manner) { send(Op::Play, static_cast<int>(cue), manner); }
void Outbox::stop(CueId cue) { send(Op::Stop, static_cast<int>(cue)); }
void Outbox::seek(CueId cue, float seconds) { send(Op::Seek, static_cast<int>(cue), {.delay = seconds}); }
void Outbox::silence(Bus bus) { send(Op::Silence, static_cast<int>(bus)); }

void Outbox::hold(CueId cue, float gain, float pitch) {
    settle(holds_[cue], Op::Hold, static_cast<int>(cue), {.gain = gain, .pitch = pitch});
}

void Outbox::level(Bus bus, float gain) {
    settle(levels_[bus], Op::Level, static_cast<int>(bus), {.gain = gain});
}

void Outbox::run(Bus bus, bool running) {
    settle(runs_[bus], Op::Run, static_cast<int>(bus), {.gain = running ? 1.0F : 0.0F});
}

void Outbox::muffle(float share) { settle(muffle_, Op::Muffle, 0, {.gain = share}); }

void Outbox::switch_sound(bool on) {
    if (on != on_) repeat_settings();
    on_ = on;
    settle(switch_, Op::Switch, 0, {.gain = on ? 1.0F : 0.0F});
}

void Outbox::repeat_settings() {
    switch_ = {};
    muffle_ = {};
    holds_ = {};
    levels_ = {};
    runs_ = {};
}

void Outbox::send(Op op, int target, const Manner& manner) {
    if (on_ || op == Op::Switch)
        engine::synth::encode({.op = op, .target = target, .manner = manner}, floats_);
}

void Outbox::settle(Setting& setting, Op op, int target, const Manner& manner) {
    if (setting.sent && sounds_the_same(setting.manner, manner)) return;
    setting = {.manner = manner, .sent = true};
    send(op, target, manner);
}

}  // namespace firelight::sound
