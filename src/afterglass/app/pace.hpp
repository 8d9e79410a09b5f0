#pragma once

#include "afterglass/rules/clock.hpp"
#include "engine/platform/fixed_step.hpp"

namespace afterglass {

/// A-CLK-2: how the player's time becomes ticks. It decides when a tick comes, and never what it does.
class Pace {
  public:
    bool paused = true;
    int speed = 1;

    /// The ticks that fall due in a frame. Ask only while the keep is running.
    [[nodiscard]] int due(double seconds) {
        int ticks = 0;
        for (int pass = 0; pass < speed; ++pass) ticks += step_.advance(seconds);
        return ticks;
    }

    /// How far it is to the next tick, from 0 to 1.
    [[nodiscard]] float tick_gone() const { return static_cast<float>(step_.between_ticks()); }

  private:
    engine::FixedStep step_{kTicksPerSecond};
};

}  // namespace afterglass
