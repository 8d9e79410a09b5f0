#pragma once

#include "candles/view/scene.hpp"

namespace candles::view {

inline constexpr float kTableShownFor = 3;
inline constexpr float kFlightLasts = 1.2F;

struct Shot {
    Camera camera{};
    float wide = 0;  ///< 0 down in the house, and 1 out over the table.
    bool from_wardrobe = false;
    bool close_up = false;  ///< Of a catch: it may look any way.
    float since_cut = 0;    ///< Seconds since it went into or out of a wardrobe.
};

/// C-VIEW-5, and the camera's part in both endings.
class CameraOperator {
  public:
    explicit CameraOperator(bool opens_on_table);

    /// `settle` is how long the smoothing has had since the last shot.
    [[nodiscard]] Shot shoot(const Moment& moment, const models::Poses& poses, float zoom, bool title,
                             float settle);

    [[nodiscard]] float flown() const;  ///< From 0 on the table to 1 behind the kid.
    void fly_now();

  private:
    [[nodiscard]] Camera behind_kid() const;
    [[nodiscard]] Camera from_wardrobe(const Moment& moment, float settle);
    void shake(const Moment& moment, Camera& camera);

    float opened_for_;
    vec3 followed_{};
    float back_ = 0;
    float peering_ = 0;
    float jolt_ = 0;
    float thump_in_ = 0;
    bool hidden_ = false;
    float since_cut_ = 1;
};

}  // namespace candles::view
