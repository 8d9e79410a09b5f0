#pragma once

#include <cstdint>

#include "candles/sound/beat.hpp"
#include "candles/sound/ear.hpp"
#include "engine/synth/dsp.hpp"

namespace candles::sound {

/// C-VIEW-10: the giant over the house, the nearest flame, and what is heard far off. None is a tell.
class Surroundings {
  public:
    explicit Surroundings(std::uint32_t seed);

    /// With no game going on there is only the room and the giant's breath.
    void idle(Outbox& outbox, float seconds);
    void play(const Ear& ear, float seconds);

  private:
    void breathe(Outbox& outbox, float seconds, bool leans_in);
    void thumbs(const GiantInput& pad, Outbox& outbox, float seconds);
    void haunt(const Ear& ear, float seconds);

    engine::synth::Dice dice_;
    Beat breath_;
    Vec2 stick_{};  ///< Where it last creaked.
    float since_thumb_ = 0;
    float calm_left_;
    std::size_t eerie_ = 0;  ///< The last one heard.
};

}  // namespace candles::sound
