#pragma once

#include "candles/view/scene.hpp"

namespace candles::view {

/// False for a chunk that is outside the frustum, and for furniture that walls hide from a low camera.
[[nodiscard]] bool may_show(const Chunk& chunk, const Scene& scene, const mat4& projection);

/// Whether any of it has begun to.
[[nodiscard]] bool dissolves(const Chunk& chunk, const Scene& scene);

}  // namespace candles::view
