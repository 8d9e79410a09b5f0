#include "candles/sound/acoustics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/per_enum.hpp"

namespace candles::sound {
namespace {

constexpr double kFullWithin = 2;
/// The metres beyond that at which a sound is half as strong.
constexpr core::PerEnum<Carry, double> kHalfAt{{4, 12, 18}};

struct Damping {
    double gain;
    double muffle;
};
/// Through no wall, one, and more. The muffling stops short of what a phone's speaker could not play.
constexpr std::array<Damping, 3> kWalls{{{1, 0}, {0.7, 0.55}, {0.5, 0.72}}};
constexpr double kAirMufflePerMetre = 0.006;

constexpr double kWidestPan = 0.9;
constexpr double kHeadWidth = 1.2;  ///< A sound this near is heard in both ears, whatever its side.

}  // namespace

int walls_between(const House& house, ShutDoors shut, Vec2 from, Vec2 to) {
    constexpr double kSamplesPerMetre = 4;
    const auto solid = [&](Vec2 point) {
        const Tile tile = house.tile_at(point);
        return tile == Tile::Wall || tile == Tile::Crack ||
               (tile == Tile::Door && is_shut(shut, house.door_at(point)));
    };
    const int samples = 1 + static_cast<int>(distance(from, to) * kSamplesPerMetre);
    int walls = 0;
    bool was_solid = solid(from);
    bool been_in_the_open = !was_solid;
    for (int sample = 1; sample <= samples; ++sample) {
        const bool is_solid = solid(from + ((to - from) * (1.0 * sample / samples)));
        if (was_solid && !is_solid && been_in_the_open) ++walls;
        been_in_the_open = been_in_the_open || !is_solid;
        was_solid = is_solid;
    }
    return walls;
}

engine::synth::Manner heard_from(const House& house, ShutDoors shut, Vec2 ear, Vec2 source, Carry carry) {
    const double metres = distance(ear, source);
    const auto walls =
        static_cast<std::size_t>(carry == Carry::Overhead ? 0 : walls_between(house, shut, ear, source));
    const Damping damping = kWalls[std::min(walls, kWalls.size() - 1)];
    const double fading = 1 + (std::max(0.0, metres - kFullWithin) / kHalfAt[carry]);
    return {.gain = static_cast<float>(damping.gain / fading),
            .pan = static_cast<float>(kWidestPan * (source.x - ear.x) / std::hypot(metres, kHeadWidth)),
            .muffle = static_cast<float>(damping.muffle + (kAirMufflePerMetre * metres))};
}

}  // namespace candles::sound
