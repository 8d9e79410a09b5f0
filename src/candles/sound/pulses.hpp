#pragma once

#include "candles/sound/beat.hpp"
#include "candles/sound/ear.hpp"

namespace candles::sound {

/// C-VIEW-9.
[[nodiscard]] constexpr double heartbeats_a_minute(double fear) { return 60 + (95 * fear); }

/// What lasts, played a beat at a time so that each beat comes from where its source now is.
class Pulses {
  public:
    void play(const Ear& ear, float seconds);

  private:
    void kid(const Ear& ear, float seconds);
    void monster(const Ear& ear, float seconds);

    Beat heart_;
    Beat kids_breath_;
    Beat monsters_breath_;
    Beat claws_;
    Beat hum_;
    float winded_ = 0;  ///< From 0 to 1.
};

}  // namespace candles::sound
