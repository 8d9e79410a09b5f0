#pragma once

#include <functional>
#include <initializer_list>
#include <span>

#include "engine/mesh/mesh.hpp"

namespace engine::mesh {

/// A point on the spine of a tube.
struct Knot {
    vec3 at{};
    float radius = 0;
    int joint = -1;  ///< Negative for the builder's own. A tube bends between knots of different joints.
};

enum class Shading : std::uint8_t { Smooth, Faceted };

/// Adds shapes to a mesh, each in the current frame, paint and joint. It is a small value: `at` gives a
/// copy that builds into the same mesh, and what is set on the copy stays there.
///
///   Builder leg = b.at({0.4F, 0, 0.4F}).paint(0.3F, Material::Wood);
///   leg.lathe({}, {{0.05F, 0}, {0.03F, 0.4F}, {0.06F, 0.7F}, {0, 0.7F}});
class Builder {
  public:
    explicit Builder(Mesh& mesh) : mesh_(&mesh) {}

    /// A frame within this one. It may scale and mirror.
    [[nodiscard]] Builder at(const mat4& frame) const;
    [[nodiscard]] Builder at(vec3 place, float yaw = 0, float pitch = 0, float roll = 0) const;
    [[nodiscard]] Builder mirrored() const;  ///< x becomes -x.

    Builder& tone(float grey);  ///< 0 is black and 1 white.
    template <class Material>
    Builder& paint(float grey, Material material) {
        brush_.material = static_cast<std::uint8_t>(material);
        return tone(grey);
    }
    Builder& joint(int index);
    Builder& tag(int first, int second);

    /// 44 triangles, or 12 without a bevel.
    Builder& box(vec3 centre, vec3 size, float bevel = 0.015F);

    /// Turns a profile of (radius, height) about the vertical through `base`. Go up the outside; a radius
    /// of 0 closes an end. Smooth shading keeps a sharp corner of the profile sharp.
    Builder& lathe(vec3 base, std::span<const vec2> profile, int sides = 10, Shading = Shading::Smooth);
    Builder& lathe(vec3 base, std::initializer_list<vec2> profile, int sides = 10, Shading = Shading::Smooth);

    Builder& ball(vec3 centre, vec3 radii, int sides = 10, Shading = Shading::Smooth);

    /// Closed at both ends.
    Builder& tube(std::span<const Knot> spine, int sides = 6);
    Builder& tube(std::initializer_list<Knot> spine, int sides = 6);
    Builder& rod(vec3 from, vec3 to, float radius, int sides = 6);

    /// An outline in x and y, drawn out from z = `back` to `front`. It runs anticlockwise, and all of it
    /// must be in sight of its first point.
    Builder& prism(std::span<const vec2> outline, float back, float front);
    Builder& prism(std::initializer_list<vec2> outline, float back, float front);

    /// One flat face, anticlockwise. All of it must be in sight of its first corner.
    Builder& face(std::span<const vec3> corners);
    Builder& face(std::initializer_list<vec3> corners);

    /// A smooth surface over u and v from 0 to 1. Its front is where u runs right and v up.
    Builder& sheet(int columns, int rows, const std::function<vec3(float u, float v)>& point);

  private:
    [[nodiscard]] std::uint32_t next() const;
    void vertex(vec3 position, vec3 normal, int joint = -1);
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
    void grid(std::uint32_t first, int columns, int rows);

    Mesh* mesh_;
    mat4 frame_ = kUnmoved;
    std::array<vec3, 3> normal_frame_{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    bool flipped_ = false;
    Vertex brush_{.tone = 128};
};

}  // namespace engine::mesh
