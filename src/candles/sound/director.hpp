#pragma once

#include <cstdint>
#include <span>

#include "candles/rules/percept.hpp"
#include "candles/sound/captions.hpp"
#include "candles/sound/music.hpp"
#include "candles/sound/outbox.hpp"
#include "candles/sound/pulses.hpp"
#include "candles/sound/surroundings.hpp"

namespace candles::sound {

enum class Scene : std::uint8_t {
    Title,    ///< And every page reached from it.
    Opening,  ///< The whole table, and the flight in.
    Play,     ///< A catch, a win and their screens are read from the percept.
    Paused,
};

/// What the app shows and what the player has chosen: all that sound needs besides the percept.
struct Stage {
    Scene scene = Scene::Title;
    bool sound = true;
    bool music = true;
};

/// Decides what is heard, and captions it.
///
/// Call `hear` after every tick, and once a frame call `update`, post `messages` to the synthesiser, and
/// `clear_messages`.
class Director {
  public:
    /// The seed varies the music and what is heard far off.
    explicit Director(std::uint32_t seed = 1) : music_(seed), surroundings_(seed + 1) {}

    /// For each game, and after a jump in a replay: all that was sounding fades. The house is copied.
    void begin(const House& house);

    /// Plays `seen.events`. Skip it for ticks that are fast-forwarded.
    void hear(const Percept& seen);

    /// `seconds` is the real time since the last call. On the title, `seen` is not read.
    void update(const Percept& seen, const Stage& stage, double seconds);

    /// A control was pressed, or pressed in vain.
    void press() { outbox_.play(CueId::Press); }
    void refuse() { outbox_.play(CueId::Refusal); }

    /// These go on while the sound is off.
    [[nodiscard]] std::span<const Caption> captions() const { return captions_.showing(); }

    [[nodiscard]] std::span<const float> messages() const { return outbox_.floats(); }
    void clear_messages() { outbox_.clear(); }

  private:
    [[nodiscard]] Ear ear(const Percept& seen) { return {house_, seen, outbox_, captions_}; }
    void change_scene(Scene scene);
    void forget_the_game();

    House house_{};
    Outbox outbox_;
    Captions captions_;
    Music music_;
    Pulses pulses_;
    Surroundings surroundings_;
    Scene scene_ = Scene::Title;  ///< The last that was not `Paused`.
    Danger danger_ = Danger::Calm;
    bool blowing_ = false;
    bool pressing_ = false;  ///< The giant, on any button.
    float over_for_ = 0;
};

}  // namespace candles::sound
