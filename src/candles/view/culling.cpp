#include "candles/view/culling.hpp"

#include <glm/matrix.hpp>

namespace candles::view {
namespace {

bool in_frustum(const Chunk& chunk, const mat4& projection) {
    const mat4 rows = transpose(projection);
    const vec3 middle = (chunk.low + chunk.high) * 0.5F;
    for (int side = 0; side < 6; ++side) {
        const vec4 plane = rows[3] + rows[side / 2] * (side % 2 == 0 ? 1.0F : -1.0F);
        if (dot(plane, vec4(middle, 1)) + dot(abs(vec3(plane)), chunk.high - middle) < 0) return false;
    }
    return true;
}

bool in_kids_sight(const Chunk& chunk, const SightMap& sight) {
    const Cell first = cell_of({chunk.low.x, chunk.low.z});
    const Cell last = cell_of({chunk.high.x, chunk.high.z});
    for (const Cell cell : Block{first.x, first.z, last.x - first.x + 1, last.z - first.z + 1}) {
        if (sight_at(sight, centre_of(cell)) > 0) return true;
    }
    return false;
}

}  // namespace

bool may_show(const Chunk& chunk, const Scene& scene, const mat4& projection) {
    if (!in_frustum(chunk, projection)) return false;
    const bool low_and_dark = scene.camera.at.y < kWallHeight + 0.7F && scene.unseen < 0.2F;
    const bool north_of_kid = chunk.high.z < scene.night_sight.z;
    return !(chunk.furnishing && low_and_dark && north_of_kid) || in_kids_sight(chunk, scene.sight);
}

bool dissolves(const Chunk& chunk, const Scene& scene) {
    for (const Cell cell : chunk.tiles) {
        if (scene.tiles[cell].stands < 255) return true;
    }
    return false;
}

}  // namespace candles::view
