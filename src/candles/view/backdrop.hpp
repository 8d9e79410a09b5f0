#pragma once

#include "candles/view/camera.hpp"

namespace candles::view {

/// Forced perspective. From down in the house only the giant's chin would be in the picture, so it is slid
/// back over the table's edge, which the walls hide. It comes forward again to reach into the house.
class Backdrop {
  public:
    /// Moves the giant in `scene.poses`, and sets `scene.giant_set_back`.
    void set_back(const Moment& moment, const Shot& shot, float settle, Scene& scene);

  private:
    float reaching_ = 0;
};

}  // namespace candles::view
