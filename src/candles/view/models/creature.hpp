#pragma once

#include "candles/view/models/rig.hpp"

// What the monster and the giant have in common: the one is the other, sixteen times the size.
namespace candles::view::models {

inline constexpr Proportions kCreatureBody{.waist{0, 0.2, 0},
                                           .neck{0, 0.74, 0.2},
                                           .shoulder{0.33, 0.62, 0.03},
                                           .hip{0.13, 0, 0},
                                           .arm{0.6, 0.64},
                                           .leg{0.5, 0.5}};

inline constexpr int kDigits = 4;  ///< The thumb is the first.
inline constexpr int kStalkBones = 8;

enum CreatureJoint : std::uint8_t {
    Hackles = Extras,
    Rags,
    Gullet,
    Fingers,  ///< Three for each digit of each hand.
    Stalk = Fingers + (2 * kDigits * 3),
    Eyeball = Stalk + kStalkBones,
    Pupil,
    Lids,
    CreatureJoints = Lids + 2
};

inline constexpr float kEyeRadius = 0.2F;
inline constexpr vec3 kCreatureFace{0, 0.06, 0.34};  ///< In the head's space.
inline constexpr vec3 kCrown{0, 0.4, 0.09};
inline constexpr vec3 kPhalanges{0.14, 0.12, 0.15};

/// `fine` doubles the facets, for the giant.
void add_creature(Builder b, bool fine);
void add_stalk(Builder b, bool fine);

/// In the left hand's space.
[[nodiscard]] vec3 knuckle_of(int digit);

/// Bends one digit of a hand that is already posed, so that its claw ends at a point of the world.
void point_digit(int side, int digit, vec3 tip, Pose& pose);

/// Where a claw ends, in the world, from splayed at a `grip` of 0 to a fist at 1.
[[nodiscard]] vec3 claw_at(int side, int digit, float grip, const Pose& pose);

/// Sets `Hackles`, `Rags` and `Gullet`, which shines out of the mouth as `glare` nears 1.
void pose_hide(float bristle, float flutter, float glare, Pose& pose);

struct Gaze {
    vec3 eye{};
    vec3 toward{};
    float open = 1;    ///< The lids: 0 is shut, and 1 wide.
    float pupil = 1;   ///< Its width.
    float size = 1;    ///< Of the eye.
    float writhe = 0;  ///< The phase of the wave that climbs the stalk.
    float droop = 0;   ///< At 1 the stalk comes down into the eye, and at 0 up.
    float girth = 1;   ///< Of the stalk.
};

/// Runs the stalk from a head to the eye.
void pose_stalk(const mat4& head, const Gaze& gaze, Pose& pose);

}  // namespace candles::view::models
