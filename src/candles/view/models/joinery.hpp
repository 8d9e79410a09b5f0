#pragma once

#include "candles/view/easing.hpp"
#include "candles/view/materials.hpp"
#include "candles/view/measures.hpp"
#include "engine/mesh/builder.hpp"

// Parts that many models share. Unless it says otherwise, each stands on the origin and faces +z.
namespace candles::view::models {

using namespace engine::mesh;
using enum Material;
using Surface = std::function<vec3(float u, float v)>;

inline constexpr float kQuarter = kPi / 2;
inline constexpr std::array<float, 2> kSides{1, -1};  ///< In x: a figure's left, then its right.

inline constexpr float kSoot = 0.05F;
inline constexpr float kEbony = 0.2F;
inline constexpr float kWalnut = 0.34F;
inline constexpr float kOak = 0.47F;
inline constexpr float kPine = 0.62F;
inline constexpr float kLinen = 0.88F;

/// The middle of the `index`th of `count` equal parts of a span that is centred on 0.
[[nodiscard]] float spread(int index, int count, float span);

/// The point at `angle` from +z toward +x on a level circle.
[[nodiscard]] vec3 round_at(float angle, float radius, float height = 0);

[[nodiscard]] Builder sized(const Builder& b, vec3 place, float scale, float yaw = 0);

/// A sheet that shows from both sides.
void leaf(Builder b, int columns, int rows, const Surface& point);

/// A tube through `knots` points of a curve over 0 to 1, which tapers between two radii.
void curve(Builder b, int knots, float first, float last, const std::function<vec3(float)>& point,
           int sides = 5);

void hoop(Builder b, float radius, float thickness, int knots = 12);  ///< About the origin, in x and y.
void spike(Builder b, vec3 root, vec3 tip, float radius, int sides = 4);
void disc(Builder b, vec3 centre, float radius, int sides = 10);  ///< Flat, facing +z.
void patch(Builder b, vec3 centre, vec2 size, float roll = 0);    ///< Flat, facing +z.
void arch(Builder b, vec3 foot, vec2 size, float thickness);      ///< A pointed one, filled.

void turned_leg(Builder b, vec3 foot, float height, float radius);
void four_legs(Builder b, vec2 apart, float height, float radius);

/// A plinth, a body and a top that overhangs it.
void carcass(Builder b, vec3 size, float tone);

/// Raised panels with knobs, over a face whose middle is `centre`.
void drawers(Builder b, vec3 centre, vec2 size, int columns, int rows, float tone);

/// Cloth that hangs in folds from a line along x, with a scalloped hem.
void drape(Builder b, vec3 top, float width, float drop);

void books(Builder b, float width, int seed);
void keyboard(Builder b, vec3 centre, float width);
void bottle(Builder b, vec3 foot, float height, float tone);
void plate(Builder b, float radius);
void pot(Builder b, float radius, float height);
void frond(Builder b, float length, float rise);  ///< Out along +z.
void skull(Builder b);                            ///< 0.2 high.
void doll(Builder b);                             ///< Sitting, 0.3 high.
void staring_eye(Builder b, vec3 centre, float radius);
void pale_hand(Builder b);  ///< From a wrist at the origin, with its fingers hooked over and down.

}  // namespace candles::view::models
