#pragma once

#include "candles/view/models/rig.hpp"

namespace candles::view::models {

/// Each takes three joints: its carcass, then its two doors.
void add_wardrobes(Builder b);

class WardrobePuppet {
  public:
    void pose(const Moment& moment, Easing ease, Pose& pose);

  private:
    struct Swing {
        float open = 0;
        float held_for = 0;
        float rattle = 0;
    };
    std::array<Swing, kWardrobeCount> swings_{};
};

}  // namespace candles::view::models
