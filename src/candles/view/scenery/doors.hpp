#pragma once

#include "candles/view/moment.hpp"
#include "engine/mesh/builder.hpp"

namespace candles::view {

/// Every leaf, each on its own joint.
void add_door_leaves(engine::mesh::Builder b, const House& house);

/// A door is a pair of leaves. Open, they lie within the thickness of the wall, where nobody walks into them.
class DoorSwings {
  public:
    void swing(const Moment& moment, float settle, engine::mesh::Pose& pose);

  private:
    std::array<float, kDoorCount> open_{};
};

}  // namespace candles::view
