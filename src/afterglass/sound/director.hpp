#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "afterglass/rules/percept.hpp"
#include "afterglass/sound/ambience.hpp"
#include "afterglass/sound/music.hpp"
#include "afterglass/sound/pulses.hpp"
#include "afterglass/sound/stage.hpp"
#include "afterglass/sound/strays.hpp"
#include "afterglass/sound/usher.hpp"

namespace afterglass::sound {

/// Decides what is heard.
///
/// Call `hear` after every tick and every accepted command. Once a frame call `update`, post `messages` to
/// the synthesiser, and `clear_messages`.
class Director {
  public:
    /// The seed varies the music and what is heard far off.
    explicit Director(std::uint32_t seed = 1) : pulses_(seed), music_(seed + 1), strays_(seed + 2) {}

    /// For a new or loaded keep, and after a jump in a replay: all that was sounding fades.
    void reset();

    /// Takes in `seen.events`. Skip it for ticks that are fast-forwarded.
    void hear(const Percept& seen);

    /// `seconds` is the real time since the last call.
    void update(const Percept& seen, const Stage& stage, double seconds);

    /// A control was pressed, or pressed in vain.
    void press() { usher_.call({.cue = CueId::Press}); }
    void refuse() { usher_.call({.cue = CueId::Refusal}); }

    /// A-SND-1: plays one cue for Settings, in place of the last. An ambience sounds alone for a few seconds.
    void audition(CueId cue);

    [[nodiscard]] std::span<const Echo> echoes() const { return usher_.echoes(); }

    [[nodiscard]] std::span<const float> messages() const { return outbox_.floats(); }
    void clear_messages() { outbox_.clear(); }

  private:
    void fall(Loss loss);
    void set_volumes(const Stage& stage);
    [[nodiscard]] Beds beds_now(const Percept& seen, const Stage& stage) const;

    Outbox outbox_;
    Usher usher_;
    Pulses pulses_;
    Music music_;
    Strays strays_;
    float danger_ = 0;     ///< Eased toward `danger_of` the percept.
    float quiet_for_ = 0;  ///< Seconds until the ambience returns, after a fall.
    std::optional<CueId> auditioned_;
    float audition_left_ = 0;
};

}  // namespace afterglass::sound
