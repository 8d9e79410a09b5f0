#pragma once

#include "candles/rules/house/grid.hpp"
#include "engine/mesh/space.hpp"

// The world of the picture, in metres: x runs east, y up from the floor and z south, toward the camera.
namespace candles::view {

using engine::mesh::mat4;
using engine::mesh::vec2;
using engine::mesh::vec3;
using engine::mesh::vec4;

inline constexpr float kWallHeight = 2;
inline constexpr float kCrawlHeight = 0.62F;  ///< Clear under beds and tables, in cracks and the vent.
inline constexpr float kFlameHeight = 0.88F;
inline constexpr float kEyeHeight = 3;  ///< Of the monster's eye, on its stalk.

inline constexpr float kTableTop = -0.6F;
inline constexpr float kTableMargin = 7;  ///< From each side of the house to the table's edge.

[[nodiscard]] constexpr vec3 raised(Vec2 place, float height = 0) {
    return {static_cast<float>(place.x), height, static_cast<float>(place.z)};
}

[[nodiscard]] constexpr vec2 flat(Vec2 place) {
    return {static_cast<float>(place.x), static_cast<float>(place.z)};
}

}  // namespace candles::view
