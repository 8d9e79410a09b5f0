#include "candles/gamenet/reading.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace candles::gamenet {
namespace {

constexpr int kShutDoorKind = static_cast<int>(Tile::Count);
constexpr int kBoardKind = kShutDoorKind + 1;

double squashed(double value, double scale) { return value / (std::abs(value) + scale); }

/// The shortest that an offset gets, as it changes evenly from one to the other.
double nearest_pass(Vec2 first, Vec2 last) {
    const Vec2 run = last - first;
    const double share =
        length_squared(run) > 0 ? std::clamp(-dot(first, run) / length_squared(run), 0.0, 1.0) : 1;
    return length(first + (run * share));
}

}  // namespace

Frame tile_frame(Vec2 point) {
    const Vec2 off = point - centre_of(cell_of(point));
    const Vec2 across{off.x < 0 ? -1.0 : 1.0, 0};
    const Vec2 down{0, off.z < 0 ? -1.0 : 1.0};
    return std::abs(off.x) < std::abs(off.z) ? Frame{down, across} : Frame{across, down};
}

Frame frame_toward(Vec2 way) {
    const Vec2 along = unit(way, kNorth);
    return {along, {-along.z, along.x}};
}

void Reading::pair(Vec2 value) {
    number(value.x);
    number(value.z);
}

void Reading::vector(Vec2 value) {
    pair(value);
    number(length(value));
}

void Reading::metres(double value) {
    for (const double scale : {1, 8}) number(squashed(value, scale));
}

void Reading::time(Ticks value) {
    for (const double steps : {1, 10, 100}) number(squashed(value, steps * kTicksPerDream));
}

void Reading::angle(Vec2 from, Vec2 to) {
    from = unit(from);
    to = unit(to);
    pair({dot(from, to), cross(from, to)});
}

void Reading::pass(Vec2 first, Vec2 last) {
    metres(length(first));
    metres(length(last));
    metres(nearest_pass(first, last));
}

int Reading::kind_at(Cell cell) const {
    const House& house = *step_.house;
    if (!on_map(cell)) return static_cast<int>(Tile::Wall);
    const Belonging& belongs = house.belongs[cell];
    if (belongs.door != kNone && is_shut(step_.now.doors.shut, belongs.door)) return kShutDoorKind;
    return belongs.creak != kNone ? kBoardKind : static_cast<int>(house.tiles[cell]);
}

void Reading::tile(Vec2 point) { one_of(kTileKinds, kind_at(cell_of(point))); }

void Reading::line(Vec2 from, Vec2 to) {
    constexpr double kSamplesPerMetre = 40;
    constexpr double kMostGaps = 255;
    const int gaps = static_cast<int>(std::min(distance(from, to) * kSamplesPerMetre, kMostGaps - 1)) + 1;
    const Vec2 gap = (to - from) / gaps;

    std::array<double, kTileKinds> nearness{};
    Cell last{-1, -1};
    for (int sample = 0; sample <= gaps; ++sample) {
        const Cell cell = cell_of(from + (gap * sample));
        if (cell == last) continue;
        last = cell;
        double& first = nearness[kind_at(cell)];
        if (first == 0) first = 1 - (0.5 * sample / gaps);
    }
    for (const double each : nearness) number(each);
}

void Reading::ahead(Vec2 from, Vec2 way) {
    constexpr double kMetres = 2;
    line(from, from + (unit(way) * kMetres));
}

void Reading::patch(Vec2 point) {
    const Frame frame = tile_frame(point);
    const Cell on = cell_of(point);
    pair(frame.of(point - centre_of(on)));
    for (const Cell step : Block{-1, -1, 3, 3}) {
        const Vec2 turned = frame.back({1.0 * step.x, 1.0 * step.z});
        number(kind_at(on + Cell{static_cast<int>(turned.x), static_cast<int>(turned.z)}));
        ++codes_;
    }
}

}  // namespace candles::gamenet
