#pragma once

#include <cstdint>

#include "candles/rules/percept.hpp"
#include "candles/sound/beat.hpp"
#include "candles/sound/outbox.hpp"
#include "engine/synth/dsp.hpp"

namespace candles::sound {

/// Four beats at 150 a minute. A bar of the threat is two of these.
inline constexpr float kBarSeconds = 1.6F;

struct Mood {
    Danger danger = Danger::Calm;
    float fear = 0;
    int lit = kCandleCount;
    float level = 1;  ///< Of all three layers.
};

/// C-VIEW-10: a constant drone, the threat over it, and the chase over both.
class Music {
  public:
    explicit Music(std::uint32_t seed) : dice_(seed) {}

    void play(const Mood& mood, float seconds, Outbox& outbox);
    /// Drops the threat and the chase at once.
    void calm_down() { threat_ = chase_ = 0; }

  private:
    void keep_time(float pitch, float seconds, Outbox& outbox);
    void wind_the_box(float pitch, float seconds, Outbox& outbox);

    engine::synth::Dice dice_;
    float threat_ = 0;
    float chase_ = 0;
    Beat bars_;
    unsigned bar_ = 0;
    float until_note_ = 2;
    std::size_t note_ = 0;
};

}  // namespace candles::sound
