#include "engine/mesh/space.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace engine::mesh {

mat4 moved(vec3 by) { return glm::translate(kUnmoved, by); }
mat4 scaled(vec3 by) { return glm::scale(kUnmoved, by); }
mat4 scaled(float by) { return scaled(vec3(by)); }
mat4 pitched(float angle) { return glm::rotate(kUnmoved, angle, {1, 0, 0}); }
mat4 yawed(float angle) { return glm::rotate(kUnmoved, angle, {0, 1, 0}); }
mat4 rolled(float angle) { return glm::rotate(kUnmoved, angle, {0, 0, 1}); }

mat4 about(vec3 pivot, const mat4& turn) { return joined(moved(pivot), joined(turn, moved(-pivot))); }

mat4 aimed(vec3 from, vec3 to, vec3 up) {
    const vec3 ahead = direction_of(to - from, {0, 0, 1});
    const vec3 any_side = direction_of(cross(vec3(0, 1, 0), ahead), {1, 0, 0});
    const vec3 side = direction_of(cross(up, ahead), any_side);
    return {vec4(side, 0), vec4(cross(ahead, side), 0), vec4(ahead, 0), vec4(from, 1)};
}

mat4 joined(const mat4& outer, const mat4& inner) { return outer * inner; }
vec3 carried(const mat4& by, vec3 point) { return by * vec4(point, 1); }

vec3 direction_of(vec3 way, vec3 otherwise) {
    constexpr float kNoLength = 1e-9F;
    const float size = length(way);
    return size > kNoLength ? way / size : otherwise;
}

}  // namespace engine::mesh
