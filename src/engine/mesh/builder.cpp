#include "engine/mesh/builder.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

namespace engine::mesh {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;

float share(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

// Sine and cosine of a share of a turn.
vec2 round_by(float turns) { return {std::sin(turns * kTurn), std::cos(turns * kTurn)}; }

// The outward normal of the stretch of a profile that starts at point `i`.
vec3 outward(std::span<const vec2> profile, std::size_t i) {
    const vec2 along = profile[i + 1] - profile[i];
    return direction_of({along.y, -along.x, 0});
}

vec3 eased_normal(vec3 own, vec3 neighbour) {
    constexpr float kSharp = 0.55F;
    return dot(own, neighbour) > kSharp ? own + neighbour : own;
}

}  // namespace

Builder Builder::at(const mat4& frame) const {
    Builder inner = *this;
    inner.frame_ = joined(frame_, frame);
    const vec3 x = inner.frame_[0];
    const vec3 y = inner.frame_[1];
    const vec3 z = inner.frame_[2];
    inner.flipped_ = dot(cross(x, y), z) < 0;
    const float sign = inner.flipped_ ? -1 : 1;
    inner.normal_frame_ = {cross(y, z) * sign, cross(z, x) * sign, cross(x, y) * sign};
    return inner;
}

Builder Builder::at(vec3 place, float yaw, float pitch, float roll) const {
    return at(joined(joined(moved(place), yawed(yaw)), joined(pitched(pitch), rolled(roll))));
}

Builder Builder::mirrored() const { return at(scaled({-1, 1, 1})); }

Builder& Builder::tone(float grey) {
    brush_.tone = static_cast<std::uint8_t>(std::clamp(grey, 0.0F, 1.0F) * 255);
    return *this;
}

Builder& Builder::joint(int index) {
    assert(index >= 0 && index < kMostJoints);
    brush_.joint = static_cast<std::uint8_t>(index);
    return *this;
}

Builder& Builder::tag(int first, int second) {
    brush_.tag = {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second)};
    return *this;
}

std::uint32_t Builder::next() const { return static_cast<std::uint32_t>(mesh_->vertices.size()); }

void Builder::vertex(vec3 position, vec3 normal, int joint) {
    Vertex made = brush_;
    made.position = carried(frame_, position);
    const vec3 way =
        direction_of(normal_frame_[0] * normal.x + normal_frame_[1] * normal.y + normal_frame_[2] * normal.z);
    for (int axis = 0; axis < 3; ++axis) made.normal[axis] = static_cast<std::int8_t>(way[axis] * 127);
    if (joint >= 0) made.joint = static_cast<std::uint8_t>(joint);
    mesh_->vertices.push_back(made);
}

void Builder::triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    for (const std::uint32_t index : {a, flipped_ ? c : b, flipped_ ? b : c}) mesh_->indices.push_back(index);
}

// Joins `rows + 1` rows of `columns + 1` vertices.
void Builder::grid(std::uint32_t first, int columns, int rows) {
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const std::uint32_t low = first + (row * (columns + 1)) + column;
            const std::uint32_t high = low + columns + 1;
            triangle(low, low + 1, high + 1);
            triangle(low, high + 1, high);
        }
    }
}

// Each corner has a vertex on each of its three faces. Bevels join these, and so shade as if rounded.
Builder& Builder::box(vec3 centre, vec3 size, float bevel) {
    const vec3 half = abs(size) * 0.5F;
    bevel = std::min({bevel, half.x * 0.95F, half.y * 0.95F, half.z * 0.95F});
    const std::uint32_t first = next();
    for (int corner = 0; corner < 8; ++corner) {
        const vec3 sign = vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0F - 1.0F;
        for (int axis = 0; axis < 3; ++axis) {
            vec3 normal(0);
            normal[axis] = sign[axis];
            vertex(centre + sign * (half - bevel) + normal * bevel, normal);
        }
    }
    const auto of = [first](int corner, int axis) { return first + (corner * 3) + axis; };
    const auto quad = [this](bool as_given, std::array<std::uint32_t, 4> at) {
        if (!as_given) std::swap(at[1], at[3]);
        triangle(at[0], at[1], at[2]);
        triangle(at[0], at[2], at[3]);
    };
    for (int a = 0; a < 3; ++a) {
        const int b = (a + 1) % 3;
        const int c = (a + 2) % 3;
        const int along_a = 1 << a;
        const int along_b = 1 << b;
        const int along_c = 1 << c;
        for (const int side : {0, along_a}) {
            quad(side != 0, {of(side, a), of(side + along_b, a), of(side + along_b + along_c, a),
                             of(side + along_c, a)});
            if (bevel <= 0) continue;
            for (const int other : {0, along_b}) {
                const int end = side + other;
                quad((side != 0) == (other != 0),
                     {of(end, a), of(end, b), of(end + along_c, b), of(end + along_c, a)});
            }
        }
    }
    for (int corner = 0; bevel > 0 && corner < 8; ++corner) {
        const int odd = (corner ^ (corner >> 1) ^ (corner >> 2)) & 1;
        triangle(of(corner, 0), of(corner, 2 - odd), of(corner, 1 + odd));
    }
    return *this;
}

Builder& Builder::lathe(vec3 base, std::span<const vec2> profile, int sides, Shading shading) {
    const auto turned = [](vec2 point, float turns) {
        const vec2 way = round_by(turns);
        return vec3(point.x * way.x, point.y, point.x * way.y);
    };
    for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
        const vec3 own = outward(profile, i);
        if (shading == Shading::Faceted) {
            for (int side = 0; side < sides; ++side) {
                const std::uint32_t first = next();
                const vec3 normal = turned(own, share((2 * side) + 1, 2 * sides));
                for (int corner = 0; corner < 4; ++corner) {
                    vertex(base + turned(profile[i + (corner / 2)], share(side + (corner % 2), sides)),
                           normal);
                }
                grid(first, 1, 1);
            }
            continue;
        }
        const std::array normals{i > 0 ? eased_normal(own, outward(profile, i - 1)) : own,
                                 i + 2 < profile.size() ? eased_normal(own, outward(profile, i + 1)) : own};
        const std::uint32_t first = next();
        for (std::size_t end = 0; end < 2; ++end) {
            for (int side = 0; side <= sides; ++side) {
                const float turns = share(side, sides);
                vertex(base + turned(profile[i + end], turns), turned(normals[end], turns));
            }
        }
        grid(first, sides, 1);
    }
    return *this;
}

Builder& Builder::lathe(vec3 base, std::initializer_list<vec2> profile, int sides, Shading shading) {
    return lathe(base, std::span(profile), sides, shading);
}

Builder& Builder::ball(vec3 centre, vec3 radii, int sides, Shading shading) {
    const int rings = std::max(2, (sides + 2) / 2);
    Builder inner = at(joined(moved(centre), scaled(radii)));
    std::vector<vec2> profile;
    for (int ring = 0; ring <= rings; ++ring) profile.push_back(round_by(0.5F - share(ring, 2 * rings)));
    if (shading == Shading::Faceted) {
        inner.lathe({}, profile, sides, shading);
        return *this;
    }
    const std::uint32_t first = next();
    for (const vec2 ring : profile) {
        for (int side = 0; side <= sides; ++side) {
            const vec2 way = round_by(share(side, sides)) * ring.x;
            inner.vertex({way.x, ring.y, way.y}, {way.x, ring.y, way.y});
        }
    }
    inner.grid(first, sides, rings);
    return *this;
}

Builder& Builder::tube(std::span<const Knot> spine, int sides) {
    if (spine.size() < 2) return *this;
    const std::uint32_t first = next();
    const std::size_t last = spine.size() - 1;
    vec3 up{0, 1, 0};
    for (std::size_t i = 0; i <= last; ++i) {
        const Knot& knot = spine[i];
        const mat4 ring = aimed({}, spine[std::min(i + 1, last)].at - spine[i > 0 ? i - 1 : 0].at, up);
        up = ring[1];
        for (int side = 0; side < sides; ++side) {
            const vec2 way = round_by(share(side, sides));
            const vec3 out = carried(ring, {way.y, way.x, 0});
            vertex(knot.at + out * knot.radius, out, knot.joint);
        }
    }
    const auto of = [&](std::size_t knot, int side) {
        return static_cast<std::uint32_t>(first + (knot * sides) + (side % sides));
    };
    const std::uint32_t tips = next();
    vertex(spine[0].at, spine[0].at - spine[1].at, spine[0].joint);
    vertex(spine[last].at, spine[last].at - spine[last - 1].at, spine[last].joint);
    for (int side = 0; side < sides; ++side) {
        triangle(tips, of(0, side + 1), of(0, side));
        triangle(tips + 1, of(last, side), of(last, side + 1));
        for (std::size_t i = 0; i < last; ++i) {
            triangle(of(i, side), of(i, side + 1), of(i + 1, side + 1));
            triangle(of(i, side), of(i + 1, side + 1), of(i + 1, side));
        }
    }
    return *this;
}

Builder& Builder::tube(std::initializer_list<Knot> spine, int sides) { return tube(std::span(spine), sides); }

Builder& Builder::rod(vec3 from, vec3 to, float radius, int sides) {
    return tube({{from, radius}, {to, radius}}, sides);
}

Builder& Builder::prism(std::span<const vec2> outline, float back, float front) {
    const std::size_t count = outline.size();
    std::vector<vec3> near;
    std::vector<vec3> far;
    for (std::size_t i = 0; i < count; ++i) {
        const vec2 from = outline[i];
        const vec2 to = outline[(i + 1) % count];
        face({{from, back}, {to, back}, {to, front}, {from, front}});
        near.push_back({from, front});
        far.push_back({outline[(count - i) % count], back});
    }
    return face(near).face(far);
}

Builder& Builder::prism(std::initializer_list<vec2> outline, float back, float front) {
    return prism(std::span(outline), back, front);
}

Builder& Builder::face(std::span<const vec3> corners) {
    vec3 normal(0);
    const std::uint32_t first = next();
    for (std::uint32_t i = 1; i + 1 < corners.size(); ++i) {
        normal += cross(corners[i] - corners[0], corners[i + 1] - corners[0]);
        triangle(first, first + i, first + i + 1);
    }
    for (const vec3 corner : corners) vertex(corner, normal);
    return *this;
}

Builder& Builder::face(std::initializer_list<vec3> corners) { return face(std::span(corners)); }

Builder& Builder::sheet(int columns, int rows, const std::function<vec3(float, float)>& point) {
    constexpr float kStep = 0.01F;
    const auto held = [&](float u, float v) {
        return point(std::clamp(u, 0.0F, 1.0F), std::clamp(v, 0.0F, 1.0F));
    };
    const std::uint32_t first = next();
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const float u = share(column, columns);
            const float v = share(row, rows);
            vertex(point(u, v),
                   cross(held(u + kStep, v) - held(u - kStep, v), held(u, v + kStep) - held(u, v - kStep)));
        }
    }
    grid(first, columns, rows);
    return *this;
}

}  // namespace engine::mesh
