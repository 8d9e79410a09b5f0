#pragma once

#include <vector>

#include "candles/rules/house/house.hpp"
#include "candles/view/measures.hpp"
#include "engine/mesh/mesh.hpp"

namespace candles::view {

/// What is left of a wall that has dissolved.
inline constexpr float kStumpHeight = 0.2F;

struct Indices {
    int first = 0;
    int count = 0;
};

/// A stretch of the fixed mesh, drawn or passed over as one.
struct Chunk {
    Indices indices{};
    vec3 low{};
    vec3 high{};
    Block tiles{};            ///< Those that its vertices are tagged with. The table has none.
    bool furnishing = false;  ///< It is all lower than the walls round it.
    unsigned lamps = 0;       ///< A bit for each candle that could light some of it.
};

/// All of a house that is not a figure. Each vertex is tagged with the tile that it dissolves with.
struct Scenery {
    engine::mesh::Mesh fixed;
    std::vector<Chunk> chunks;                    ///< From south to north, which is near to far.
    std::array<Indices, kCandleCount> casters{};  ///< All that may throw a shadow in each one's light.
    engine::mesh::Mesh doors;                     ///< Two joints for each.
};

[[nodiscard]] Scenery build_scenery(const House& house);

}  // namespace candles::view
