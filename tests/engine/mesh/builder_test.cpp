#include "engine/mesh/builder.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

namespace engine::mesh {
namespace {

// Positive only if the faces look outward, and the true volume only if they close.
float volume_of(const Mesh& mesh) {
    float volume = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.vertices.at(mesh.indices[i + k]).position; };
        volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

bool normals_agree_with_faces(const Mesh& mesh) {
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.vertices.at(mesh.indices[i + k]); };
        vec3 normal(0);
        for (std::size_t k = 0; k < 3; ++k) {
            normal += vec3(corner(k).normal[0], corner(k).normal[1], corner(k).normal[2]) / 127.0F;
        }
        const vec3 face =
            cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        if (dot(face, normal) < -1e-4F) return false;
    }
    return true;
}

void check_solid(float volume, const std::function<void(Builder)>& add) {
    for (const mat4& frame : {kUnmoved, moved({1, 2, 3}) * yawed(1) * pitched(2), scaled({-1, 1, 1})}) {
        Mesh mesh;
        add(Builder(mesh).at(frame));
        CHECK(std::abs((volume_of(mesh) / volume) - 1) < 0.02F);
        CHECK(normals_agree_with_faces(mesh));
    }
}

TEST_CASE("every solid is closed and faces outward, also when turned or mirrored") {
    constexpr float kPi = 3.14159F;
    check_solid(6, [](Builder b) { b.box({1, 0, 0}, {1, 2, 3}, 0); });
    check_solid(5.54F, [](Builder b) { b.box({1, 0, 0}, {1, 2, 3}, 0.2F); });
    check_solid(1, [](Builder b) { b.prism({{0, 0}, {1, 0}, {0, 1}}, -1, 1); });
    check_solid(2 * kPi, [](Builder b) { b.rod({0, 1, 0}, {0, 3, 0}, 1, 40); });
    for (const Shading shading : {Shading::Smooth, Shading::Faceted}) {
        check_solid(8 * kPi, [&](Builder b) { b.ball({0, 1, 0}, {1, 2, 3}, 40, shading); });
        check_solid(kPi, [&](Builder b) { b.lathe({}, {{0, 0}, {1, 0}, {0, 3}}, 40, shading); });
    }
}

TEST_CASE("a sheet faces the side from which u runs right and v up") {
    Mesh mesh;
    Builder(mesh).sheet(2, 3, [](float u, float v) { return vec3(u, v, 0); });
    CHECK(mesh.indices.size() == 36);
    CHECK(mesh.vertices.back().normal[2] == 127);
    CHECK(normals_agree_with_faces(mesh));
}

TEST_CASE("paint and joint pass into an inner frame, but not back out") {
    Mesh mesh;
    Builder outer(mesh);
    outer.paint(1, 3).joint(5);
    outer.at(vec3(0)).tone(0).tube({{{0, 0, 0}, 1}, {{0, 1, 0}, 1, 9}});
    CHECK(mesh.vertices.front().material == 3);
    CHECK(mesh.vertices.front().joint == 5);
    CHECK(mesh.vertices.back().joint == 9);
    outer.box({}, vec3(1));
    CHECK(mesh.vertices.back().tone == 255);
}

TEST_CASE("an aimed frame stays square even when it looks straight up, or at itself") {
    for (const vec3 to : {vec3(0, 2, 0), vec3(0), vec3(3, 1, -2)}) {
        const mat4 frame = aimed({}, to);
        CHECK(std::abs(dot(cross(vec3(frame[0]), vec3(frame[1])), vec3(frame[2])) - 1) < 1e-5F);
        CHECK(distance(carried(frame, {0, 0, length(to)}), to) < 1e-5F);
    }
}

}  // namespace
}  // namespace engine::mesh
