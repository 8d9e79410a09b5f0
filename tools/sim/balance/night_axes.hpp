#pragma once

#include "plots/svg.hpp"

namespace sim {

/// Axes for shares over the nights' clocks: each night runs from 10 pm to 6 am.
class NightAxes {
  public:
    /// Takes its height from `svg`, and draws the grid. The axis reaches `highest` or a little more.
    NightAxes(Svg& svg, int nights, double highest, double height, double room_at_right = 0);

    /// `hours` counts from the first dusk.
    [[nodiscard]] Point at(double hours, double share) const {
        return {left_ + (hours * hour_width_), bottom_ - (share * share_height_)};
    }

  private:
    void draw_nights(Svg& svg, int nights, double top) const;

    double left_;
    double hour_width_;
    double bottom_ = 0;
    double share_height_ = 0;
};

}  // namespace sim
