#pragma once

#include "candles/view/camera.hpp"

namespace candles::view {

/// C-VIEW-4 and C-VIEW-8: what fear, hiding and the end do to the whole picture.
class Nerves {
  public:
    [[nodiscard]] Lens feel(const Moment& moment, const Shot& shot, bool reduced_flashes, float settle);

  private:
    float fear_ = 0;
    float heartbeats_ = 0;
};

}  // namespace candles::view
