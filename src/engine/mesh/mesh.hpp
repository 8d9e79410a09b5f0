#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/mesh/space.hpp"

namespace engine::mesh {

inline constexpr int kMostJoints = 64;

/// As the graphics card gets it.
struct Vertex {
    vec3 position{};
    std::array<std::int8_t, 3> normal{};  ///< 127 is 1.
    std::uint8_t tone = 0;                ///< Black to white, as it looks in full light.
    std::uint8_t material = 0;
    std::uint8_t joint = 0;
    std::array<std::uint8_t, 2> tag{};  ///< The game's own.
};

/// Triangles, anticlockwise from outside. Their backs are not drawn.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// For each joint, what carries its vertices from where they were built into the world. It may scale, but
/// not mirror. One left as zeros is not drawn.
using Pose = std::array<mat4, kMostJoints>;

}  // namespace engine::mesh
