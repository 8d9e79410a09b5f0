#pragma once

#include "candles/view/models/rig.hpp"

namespace candles::view::models {

inline constexpr Proportions kKidBody{.waist{0, 0.08, 0},
                                      .neck{0, 0.3, 0},
                                      .shoulder{0.105, 0.25, 0},
                                      .hip{0.06, 0, 0},
                                      .arm{0.14, 0.14},
                                      .leg{0.19, 0.18}};

enum KidJoint : std::uint8_t { Hem = Extras, CapBend, CapTip, KidEyes, KidMouth };

/// The tail of the nightcap, in the head's space.
inline constexpr vec3 kCapBend{0, 0.36, -0.17};
inline constexpr vec3 kCapTip{0.09, 0.14, -0.3};
inline constexpr vec3 kKidEyes{0, 0.13, 0.14};
inline constexpr vec3 kKidMouth{0, 0.055, 0.128};

void add_kid(Builder b);

class KidPuppet {
  public:
    /// `held` is where whatever has caught it holds its hips.
    void pose(const Moment& moment, Easing ease, vec3 held, Pose& pose);

  private:
    [[nodiscard]] Stance wanted(const Moment& moment, bool low) const;
    void add_motion(const Moment& moment, Stance& stance) const;
    void pose_clothes(const Moment& moment, Easing ease, const Stance& stance, Pose& pose);

    Stance stance_{};
    Gait gait_{};
    Spring tassel_{};
    vec3 aside_{};  ///< From where the rules have it.
    float yaw_ = 0;
    float pace_ = 0;
    float low_ = 0;
    float arms_free_ = 1;
    float since_throw_ = 1;
    int wardrobe_ = kNone;
    vec3 place_{};
};

}  // namespace candles::view::models
