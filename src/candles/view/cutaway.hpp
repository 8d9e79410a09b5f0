#pragma once

#include "candles/view/camera.hpp"

namespace candles::view {

/// C-VIEW-2: dissolves, from the top down, what stands between the camera and the kid.
class Cutaway {
  public:
    /// Sets `stands` of each tile.
    void dissolve(const Moment& moment, const Shot& shot, float settle, Grid<TileShade>& tiles);

  private:
    Grid<float> gone_{};
};

}  // namespace candles::view
