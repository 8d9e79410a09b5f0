#pragma once

#include <optional>
#include <span>
#include <vector>

#include "afterglass/rules/layout.hpp"
#include "afterglass/sound/outbox.hpp"
#include "core/fixed_list.hpp"
#include "core/per_enum.hpp"

namespace afterglass::sound {

/// A-SND-3: the least time between two plays of one cue, in real seconds at any speed.
[[nodiscard]] constexpr float repeat_limit(CueClass kind) {
    if (kind == CueClass::Alarm) return 0.6F;
    return kind == CueClass::Event ? 0.3F : 0.08F;
}

/// A cue that asks to be played.
struct Call {
    CueId cue{};
    Manner manner{};
    float after = 0;     ///< Seconds to wait, so that a cause is heard before its effect.
    float patience = 0;  ///< Seconds that it may wait on its own repeat limit, before it is dropped.
    bool after_sunset = false;
    std::optional<Spot> from{};  ///< In the Tain.
};

/// A sound from the Tain that has just been let through, with the sound on or off.
struct Echo {
    static constexpr float kSeconds = 2.5F;

    CueId cue{};
    Spot from{};
    float seconds_left = kSeconds;
};

/// Lets calls through to the synthesiser, the gravest first, no faster than an ear can tell them apart.
class Usher {
  public:
    void call(const Call& call);

    /// `seconds` is the real time since the last time.
    void admit(float seconds, bool sunset, Outbox& outbox);

    /// While muted, a call takes its turn and leaves its echo, but is not played.
    void mute(bool muted) { muted_ = muted; }

    /// Drops the calls that wait.
    void dismiss() {
        waiting_.clear();
        echoes_.clear();
    }

    /// The oldest first.
    [[nodiscard]] std::span<const Echo> echoes() const { return echoes_; }

  private:
    [[nodiscard]] bool has_turn(CueId cue) const;
    /// True once the call is played or dropped.
    [[nodiscard]] bool settle(Call& call, float seconds, Outbox& outbox);
    void play(Call call, Outbox& outbox);

    core::FixedList<Call, 48> waiting_{};
    std::vector<Echo> echoes_;
    core::PerEnum<CueId, float> barred_for_{};
    float alarms_barred_for_ = 0;
    float events_barred_for_ = 0;
    bool muted_ = false;
    float din_ = 0;  ///< Each of the crowd's sounds adds 1, and it drains with time.
};

}  // namespace afterglass::sound
