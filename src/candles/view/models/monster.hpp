#pragma once

#include "candles/view/models/creature.hpp"
#include "candles/view/models/models.hpp"

namespace candles::view::models {

class MonsterPuppet {
  public:
    /// Sets the monster, its eye and their two points.
    void pose(const Moment& moment, Easing ease, Poses& poses);

    /// Where it holds the hips of a kid that it has caught.
    [[nodiscard]] vec3 grasp() const { return grasp_; }

  private:
    void add_motion(const Moment& moment, Stance& stance) const;
    void pose_eye(const Moment& moment, Easing ease, Poses& poses);

    Stance stance_{};
    Gait gait_{};
    Spring sway_{};
    Gaze gaze_{};
    vec3 aside_{};  ///< From where the rules have it.
    vec3 grasp_{};
    float gaze_yaw_ = 0;
    float gaze_dip_ = 0;
    float yaw_ = 0;
    float pace_ = 0;
    float low_ = 0;
    float glare_ = 0;
    float arms_free_ = 1;
};

}  // namespace candles::view::models
