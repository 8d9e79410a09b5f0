#include "candles/view/sight.hpp"

#include "candles/rules/house/geometry.hpp"
#include "candles/rules/tuning.hpp"
#include "candles/view/easing.hpp"

namespace candles::view {
namespace {

constexpr int kRays = 512;
constexpr float kStep = 0.8F;  // in cells of the map

// A ray runs on a little into what stops it, so that the face of a wall is seen, and all of a cupboard.
void cast_ray(const House& house, const Grid<bool>& opaque, vec2 at, vec2 step, SightMap& lit) {
    int left = static_cast<int>(kTuning.percept.body_shows * kSightsPerMetre / kStep);
    bool stopped = false;
    for (; left > 0; --left, at += step) {
        const int x = static_cast<int>(at.x);
        const int z = static_cast<int>(at.y);
        if (at.x < 0 || at.y < 0 || x >= kSightWidth || z >= kSightDepth) return;
        const Cell cell{x / kSightsPerMetre, z / kSightsPerMetre};
        if (stopped && !opaque[cell]) return;
        if (opaque[cell]) {
            const bool cupboard = house.tiles[cell] == Tile::Tall || house.tiles[cell] == Tile::Wardrobe;
            left = std::min(left, cupboard ? 8 : 3);
            stopped = true;
        }
        lit[(z * kSightWidth) + x] = 255;
    }
}

void soften(const SightMap& from, int stride, SightMap& to) {
    const int last = static_cast<int>(from.size()) - (2 * stride);
    for (int i = 2 * stride; i < last; ++i) {
        const int near = from[i - stride] + from[i] + from[i + stride];
        to[i] = static_cast<std::uint8_t>(((2 * near) + from[i - (2 * stride)] + from[i + (2 * stride)]) / 8);
    }
}

}  // namespace

void look_about(const House& house, const Percept& seen, float settle, SightMap& sight) {
    const Vec2 eye = seen.kid.hidden() ? house.wardrobes[seen.kid.wardrobe].front : seen.kid.position;
    const int passage = house.passage_at(eye);
    Grid<bool> opaque{};
    for (const Cell cell : kWholeHouse) {
        const bool own = passage != kNone && house.belongs[cell].passage == passage;
        opaque[cell] = !own && blocked(house, seen.doors.shut, Stops::Sight, cell);
    }

    SightMap lit{};
    const vec2 turn{std::cos(2 * kPi / kRays), std::sin(2 * kPi / kRays)};
    vec2 step{kStep, 0};
    for (int ray = 0; ray < kRays; ++ray) {
        cast_ray(house, opaque, flat(eye) * real(kSightsPerMetre), step, lit);
        step = {(step.x * turn.x) - (step.y * turn.y), (step.x * turn.y) + (step.y * turn.x)};
    }
    SightMap across{};
    soften(lit, 1, across);
    soften(across, kSightWidth, lit);

    const int most = static_cast<int>(std::ceil(std::min(settle * 5, 1.0F) * 255));
    for (std::size_t i = 0; i < sight.size(); ++i) {
        sight[i] = static_cast<std::uint8_t>(sight[i] + std::clamp(lit[i] - sight[i], -most, 2 * most));
    }
}

}  // namespace candles::view
