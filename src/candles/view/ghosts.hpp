#pragma once

#include "candles/view/scene.hpp"

namespace candles::view {

/// Poses the kid and the monster of a second game in the same house, to be seen beside the first's.
class Haunting {
  public:
    /// Call it once the scene has its other sprites.
    void haunt(const Moment& moment, const Percept& ghosts, Scene& scene);

  private:
    models::Puppeteer puppeteer_;
    float since_end_ = 0;
};

}  // namespace candles::view
