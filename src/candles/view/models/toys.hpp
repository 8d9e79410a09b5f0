#pragma once

#include "candles/view/models/rig.hpp"

namespace candles::view::models {

/// One joint each: those to throw, then the squeaky ones.
void add_toys(Builder b);

class ToyPuppet {
  public:
    void pose(const Moment& moment, Easing ease, const mat4& kid_hand, Pose& pose);

  private:
    struct Tumble {
        vec3 at{};
        vec3 aside{};  ///< From where the rules have it.
        ToyPhase phase{};
        float spin = 0;
    };
    std::array<Tumble, kToyCount> tumbles_{};
    std::array<Spring, kSqueakyCount> squashes_{};
};

}  // namespace candles::view::models
