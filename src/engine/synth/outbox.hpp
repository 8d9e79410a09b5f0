// The messages waiting to go to the synthesiser.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "core/per_enum.hpp"
#include "engine/synth/message.hpp"

namespace engine::synth {

// Settings (`hold` to `muffle`) may be given every frame: they go out when they change, and again after
// `repeat_settings`.
template <class CueId, class Bus>
class Outbox {
  public:
    void play(CueId cue, const Manner& manner = {}) { send(Op::Play, static_cast<int>(cue), manner); }
    void stop(CueId cue) { send(Op::Stop, static_cast<int>(cue)); }
    void seek(CueId cue, float seconds) { send(Op::Seek, static_cast<int>(cue), {.delay = seconds}); }
    void silence(Bus bus) { send(Op::Silence, static_cast<int>(bus)); }

    void hold(CueId cue, float gain, float pitch = 1) {
        settle(holds_[cue], Op::Hold, static_cast<int>(cue), {.gain = gain, .pitch = pitch});
    }
    void level(Bus bus, float gain) {
        settle(levels_[bus], Op::Level, static_cast<int>(bus), {.gain = gain});
    }
    void run(Bus bus, bool running) {
        settle(runs_[bus], Op::Run, static_cast<int>(bus), {.gain = running ? 1.0F : 0.0F});
    }
    void muffle(float share) { settle(muffle_, Op::Muffle, 0, {.gain = share}); }

    // While off, nothing else is sent.
    void switch_sound(bool on) {
        if (on != on_) repeat_settings();
        on_ = on;
        settle(switch_, Op::Switch, 0, {.gain = on ? 1.0F : 0.0F});
    }

    // Audio may start late or be rebuilt, and a hold lapses: the next value of each setting is sent afresh.
    void repeat_settings() {
        switch_ = {};
        muffle_ = {};
        holds_ = {};
        levels_ = {};
        runs_ = {};
    }

    // Repeats the settings often enough for a hold to outlast several lost batches.
    void pass_time(float seconds) {
        since_settings_ += seconds;
        if (since_settings_ < kHoldSeconds / 8) return;
        since_settings_ = 0;
        repeat_settings();
    }

    [[nodiscard]] std::span<const float> floats() const { return floats_; }
    void clear() { floats_.clear(); }

  private:
    // What the synthesiser was last told.
    struct Setting {
        Manner manner{};
        bool sent = false;
    };

    static bool sounds_the_same(const Manner& one, const Manner& other) {
        constexpr float kUnheard = 0.01F;
        return (one.gain == 0) == (other.gain == 0) && std::abs(one.gain - other.gain) < kUnheard &&
               std::abs(one.pitch - other.pitch) < kUnheard;
    }

    void send(Op op, int target, const Manner& manner = {}) {
        if (on_ || op == Op::Switch) encode({.op = op, .target = target, .manner = manner}, floats_);
    }

    void settle(Setting& setting, Op op, int target, const Manner& manner) {
        if (setting.sent && sounds_the_same(setting.manner, manner)) return;
        setting = {.manner = manner, .sent = true};
        send(op, target, manner);
    }

    std::vector<float> floats_;
    bool on_ = true;
    float since_settings_ = 0;
    Setting switch_;
    Setting muffle_;
    core::PerEnum<CueId, Setting> holds_;
    core::PerEnum<Bus, Setting> levels_;
    core::PerEnum<Bus, Setting> runs_;
};

}  // namespace engine::synth
