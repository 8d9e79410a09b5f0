#pragma once

#include "candles/view/models/creature.hpp"
#include "candles/view/models/models.hpp"

namespace candles::view::models {

inline constexpr int kPadButtons = 6;

enum GiantJoint : std::uint8_t {
    Pad = CreatureJoints,
    Sticks,
    Buttons = Sticks + 2,
    GiantJoints = Buttons + kPadButtons
};
static_assert(GiantJoints <= kMostJoints);

// In the pad's space, in metres: its face is up, and the giant is toward -z.
[[nodiscard]] vec3 stick_on_pad(int side);
[[nodiscard]] vec3 button_on_pad(int button);
inline constexpr vec3 kStickTop{0, 0.75, 0};

void add_giant(Mesh& mesh);

class GiantPuppet {
  public:
    /// Sets the giant and its two points.
    void pose(const Moment& moment, Easing ease, Poses& poses);

    /// Where its hand holds the hips of a kid that it has caught.
    [[nodiscard]] vec3 grasp() const { return grasp_; }

  private:
    /// How far a hand is from the pad on its way to the house, and what it does there.
    struct Reach {
        float out = 0;
        float height = 0;  ///< Of its claws.
        float spread = 0;  ///< The radius of the ring that they make.
    };

    [[nodiscard]] static Reach reach_of(const Moment& moment);
    void watch(const Moment& moment, Easing ease);
    void work_pad(const Moment& moment, Easing ease, const mat4& pad, Pose& pose);
    void pose_hands(const Reach& reach, float fist, Pose& pose) const;
    void pose_eye(const Moment& moment, Easing ease, Poses& poses);

    Gaze gaze_{};
    Spring sway_{};
    vec3 watched_{};
    vec3 spot_{};  ///< Where the hand last went.
    vec3 grasp_{};
    std::array<vec3, 2> sticks_{};
    std::array<vec3, 2> thumbs_{};
    std::array<float, kPadButtons> pressed_{};
    float askance_ = 0;
    float trigger_ = 0;
    float lean_ = 0;
    float raised_ = 0;  ///< Its fist.
    float since_thump_ = 10;
    int reaching_side_ = 0;
    int thumping_side_ = 1;
};

}  // namespace candles::view::models
