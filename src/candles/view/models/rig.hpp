#pragma once

#include "candles/view/models/joinery.hpp"
#include "candles/view/moment.hpp"

// The skeleton that the kid, the monster and the giant share. A figure stands on the origin and faces +z.
// Its trunk is built about the hips, its head about the neck, and each limb along +z from its own root.
namespace candles::view::models {

/// A limb takes three joints in a row, and its right twin the next three.
enum Joint : std::uint8_t { Hips, Chest, Head, Jaw, Arms, Legs = Arms + 6, Extras = Legs + 6 };

/// Yaw, pitch and roll.
using Turn = vec3;

/// A posture, in the figure's own space. Pairs are left then right, and each is given as if it were the
/// left: +x is outward.
struct Stance {
    vec3 hips{};
    Turn pelvis{};
    Turn chest{};
    Turn head{};
    std::array<vec3, 2> wrists{};
    std::array<Turn, 2> hands{};
    std::array<vec3, 2> ankles{};
    std::array<float, 2> feet{};  ///< Their pitch.
    vec3 elbows{};                ///< The way they point.
    vec3 knees{};
    float jaw = 0;
    float grip = 0;
    float bristle = 0;
};

struct Proportions {
    vec3 waist;
    vec3 neck;
    vec3 shoulder;
    vec3 hip;
    vec2 arm;  ///< The upper bone, then the lower.
    vec2 leg;
};

[[nodiscard]] Stance blended(const Stance& from, const Stance& to, float share);
[[nodiscard]] mat4 placed(vec3 place, Turn turn);
[[nodiscard]] mat4 standing(vec3 place, float yaw, float scale = 1);
[[nodiscard]] float yaw_of(vec3 way);

/// 0 up to `from` and 1 from `to`, easing between.
[[nodiscard]] float ramp(float from, float to, float at);

/// The share of the way to a target that is covered in this moment, at `rate` a second. The first moment of
/// a game covers all of it.
struct Easing {
    float elapsed = 0;
    bool first = false;

    [[nodiscard]] float operator()(float rate) const;
    void move(float& value, float target, float rate) const;
    void move(vec3& value, vec3 target, float rate) const;
    void turn(float& yaw, float target, float rate) const;  ///< The short way round.
};

/// A point that trails its target and overshoots it.
struct Spring {
    vec3 at{};
    vec3 speed{};
    void pull(vec3 target, float stiffness, Easing ease);
};

/// Counts steps, and drifts into time with the footfalls that are heard.
struct Gait {
    float steps = 0;
    float behind = 0;

    void advance(const Moment& moment, float steps_a_second, EventKind footfall);

    /// Where one foot is in its round: y is its lift from 0 to 1, and z runs from 1 ahead to -1 behind.
    [[nodiscard]] vec3 swing(int side) const;
};

[[nodiscard]] bool happened(const Moment& moment, EventKind kind);

/// Seconds since the kid was caught, or 0.
[[nodiscard]] float since_caught(const Moment& moment);

/// Where the middle joint of two bones lies.
[[nodiscard]] vec3 bend_between(vec3 root, vec3 tip, vec2 bones, vec3 toward);

/// Carries a bone that was built from z = `start` over `built` metres to lie between two points.
[[nodiscard]] mat4 bone(vec3 from, vec3 to, vec3 up, float start, float built, float girth = 1);

/// Sets the joints before `Extras`. Limbs stretch to what they cannot reach.
void pose_body(const Proportions& body, const Stance& stance, const mat4& root, Pose& pose);

}  // namespace candles::view::models
