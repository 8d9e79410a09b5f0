#pragma once

#include <span>
#include <vector>

#include "core/per_enum.hpp"
#include "engine/synth/message.hpp"
#include "firelight/sound/cue_id.hpp"

namespace firelight::sound {

using engine::synth::Manner;

/// The messages waiting to go to the synthesiser. Settings (`hold` to `muffle`) may be given every frame:
/// they go out when they change, and again after `repeat_settings`.
class Outbox {
  public:
    void play(CueId cue, const Manner& manner = {});
    void stop(CueId cue);
    void seek(CueId cue, float seconds);
    void silence(Bus bus);

    void hold(CueId cue, float gain, float pitch = 1);
    void level(Bus bus, float gain);
    void run(Bus bus, bool running);
    void muffle(float share);

    /// While off, nothing else is sent.
    void switch_sound(bool on);
    /// Audio may start late or be rebuilt, and a hold lapses: the next value of each setting is sent afresh.
    void repeat_settings();

    [[nodiscard]] std::span<const float> floats() const { return floats_; }
    void clear() { floats_.clear(); }

  private:
    /// What the synthesiser was last told.
    struct Setting {
        Manner manner{};
        bool sent = false;
    };

    void send(engine::synth::Op op, int target, const Manner& manner = {});
    void settle(Setting& setting, engine::synth::Op op, int target, const Manner& manner);

    std::vector<float> floats_;
    bool on_ = true;
    Setting switch_;
    Setting muffle_;
    core::PerEnum<CueId, Setting> holds_;
    core::PerEnum<Bus, Setting> levels_;
    core::PerEnum<Bus, Setting> runs_;
};

}  // namespace firelight::sound
