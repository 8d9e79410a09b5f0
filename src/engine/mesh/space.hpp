#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

// Places and transforms in a right-handed space with y up. Angles are in radians. In a product of
// transforms, the one on the right acts first.
namespace engine::mesh {

using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

inline constexpr mat4 kUnmoved{1};

[[nodiscard]] mat4 moved(vec3 by);
[[nodiscard]] mat4 scaled(vec3 by);
[[nodiscard]] mat4 scaled(float by);
[[nodiscard]] mat4 pitched(float angle);  ///< About x: +y tips toward +z.
[[nodiscard]] mat4 yawed(float angle);    ///< About y: +z swings toward +x.
[[nodiscard]] mat4 rolled(float angle);   ///< About z: +x tips toward +y.

/// `turn`, done about `pivot` instead of the origin.
[[nodiscard]] mat4 about(vec3 pivot, const mat4& turn);

/// Puts the origin at `from` and +z toward `to`, with +y as near to `up` as it can be. It does not scale.
[[nodiscard]] mat4 aimed(vec3 from, vec3 to, vec3 up = {0, 1, 0});

/// `outer * inner`, in one copy of the code.
[[nodiscard]] mat4 joined(const mat4& outer, const mat4& inner);
[[nodiscard]] vec3 carried(const mat4& by, vec3 point);

/// Of length 1, or `otherwise` if it points nowhere.
[[nodiscard]] vec3 direction_of(vec3 way, vec3 otherwise = {0, 1, 0});

}  // namespace engine::mesh
