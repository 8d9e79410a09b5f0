#pragma once

#include "candles/view/camera.hpp"

namespace candles::view {

/// C-VIEW-2 and C-VIEW-4: the candles, what is left without them, and the two warnings on the floor.
class Lighting {
  public:
    struct Manner {
        bool steady = false;  ///< Reduced flashes.
        bool revealed = false;
    };

    void light(const Moment& moment, const Shot& shot, Manner manner, float settle, Scene& scene);

  private:
    void burn(const Moment& moment, bool steady, float settle, Scene& scene);
    void bounce(const House& house, ShutDoors shut, float settle, Scene& scene);
    void warn(const Percept& seen, float settle, Scene& scene);

    std::array<float, kCandleCount> burning_{};
    std::array<float, kCandleCount> draught_{};
    std::array<float, kCandleCount> stirred_for_{1, 1, 1, 1, 1, 1};
    std::array<Grid<float>, kCandleCount> spread_{};
    Grid<float> bounce_{};
    int spread_with_ = -1;  // the shut doors
    float searchlight_ = 0;
};

}  // namespace candles::view
