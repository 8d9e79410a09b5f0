#pragma once

#include <cstdint>
#include <span>

#include "firelight/rules/percept.hpp"
#include "firelight/sound/ending_score.hpp"
#include "firelight/sound/music.hpp"
#include "firelight/sound/outbox.hpp"
#include "firelight/sound/pulses.hpp"
#include "firelight/sound/sightings.hpp"
#include "firelight/sound/stage.hpp"
#include "firelight/sound/surroundings.hpp"

namespace firelight::sound {

/// Decides what is heard. It knows only the percept, so no sound can give away who is at the door.
///
/// Call `hear` after every step and every command, and once a frame call `update`, post `messages` to the
/// synthesiser, and `clear_messages`.
class Director {
  public:
    /// The seed varies the music and the strays.
    explicit Director(std::uint32_t seed = 1) : music_(seed), surroundings_(seed + 1) {}

    /// Plays `seen.events`. Skip it for steps that are fast-forwarded.
    void hear(const Percept& seen);

    /// `seconds` is the real time since the last call. On the title, `seen` is not read.
    void update(const Percept& seen, const Stage& stage, double seconds);

    /// A control was pressed, or pressed in vain.
    void press() { outbox_.play(CueId::Press); }
    void refuse() { outbox_.play(CueId::Refusal); }

    /// An achievement is announced.
    void chime() { outbox_.play(CueId::Achievement); }

    [[nodiscard]] std::span<const float> messages() const { return outbox_.floats(); }
    void clear_messages() { outbox_.clear(); }

  private:
    void follow_run(const Percept& seen);
    void follow_dialogue(const DialogueSeen& dialogue);
    void follow_scene(const Percept& seen, const Stage& stage);
    void change_scene(Scene scene, const Percept& seen);
    void score_death(const Percept& seen, double death_seconds);
    void screech(bool in_danger, float seconds);
    void set_buses(const Percept& seen, const Stage& stage);
    void forget_the_night();

    Outbox outbox_;
    Music music_;
    EndingScore ending_score_;
    Pulses pulses_;
    Sightings sightings_;
    Surroundings surroundings_;
    Scene scene_ = Scene::Title;  ///< The last that was not `Paused`.
    std::uint32_t whim_ = 0;
    Ticks tick_ = 0;
    Talk talk_ = Talk::None;
    bool terrifying_ = false;
    double scene_seconds_ = 0;
    double death_seconds_ = 0;
    float in_danger_for_ = 0;
};

}  // namespace firelight::sound
