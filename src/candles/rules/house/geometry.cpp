#include "candles/rules/house/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace candles {
namespace {

/// A line that passes this near to a tile touches it, whichever way the rounding fell.
constexpr double kGraze = 1e-9;
/// How deep a body may brush a tile.
constexpr double kBrush = 1e-6;

constexpr Vec2 nearest_point(Cell tile, Vec2 point, double inset = 0) {
    return {std::clamp(point.x, tile.x + inset, tile.x + 1 - inset),
            std::clamp(point.z, tile.z + inset, tile.z + 1 - inset)};
}

/// No move takes a centre into a blocking tile, but a developer link or a network may put it there.
Vec2 nearest_free_spot(const House& house, std::uint32_t way, Vec2 centre, double radius) {
    Vec2 best = centre;
    double least = std::numeric_limits<double>::infinity();
    for (int index = 0; index < kCellCount; ++index) {
        const Cell cell = cell_numbered(index);
        if ((house.stopping[cell] & way) != 0) continue;
        const Vec2 spot = nearest_point(cell, centre, radius);
        const double apart = distance_squared(spot, centre);
        if (apart < least) {
            least = apart;
            best = spot;
        }
    }
    return best;
}

/// Which neighbour a circle sticks out into along one axis: -1, 0 or 1.
constexpr int overhang(double centre, int tile, double radius) {
    return static_cast<int>(centre > tile + 1 - radius) - static_cast<int>(centre < tile + radius);
}

/// The distance to a tile is convex along a line, so it is least at an end unless both ends look inward.
bool sweeps_tile(Cell tile, Vec2 from, Vec2 to, double radius) {
    const Vec2 gap_from = nearest_point(tile, from) - from;
    const Vec2 gap_to = nearest_point(tile, to) - to;
    if (std::min(length_squared(gap_from), length_squared(gap_to)) < radius * radius) return true;
    const Vec2 run = to - from;
    if (dot(gap_from, run) <= 0 || dot(gap_to, run) >= 0) return false;
    const double beside =
        std::abs(cross(run, centre_of(tile) - from)) - (0.5 * (std::abs(run.x) + std::abs(run.z)));
    return beside <= 0 || beside * beside < radius * radius * length_squared(run);
}

}  // namespace

// Sides come before the corner, so the seam between two tiles of a wall does not snag. In that order, the
// rule's second pass would find nothing left to push.
Vec2 pushed_out(const House& house, ShutDoors shut, Stops body, Vec2 centre, double radius) {
    const std::uint32_t way = in_the_way(shut, body);
    const Cell on = cell_of(centre);
    const auto bars = [&](Cell step) { return (house.stopping[on + step] & way) != 0; };
    if (bars({0, 0})) return nearest_free_spot(house, way, centre, radius);

    const Cell over{overhang(centre.x, on.x, radius), overhang(centre.z, on.z, radius)};
    const bool barred_x = bars({over.x, 0});
    const bool barred_z = bars({0, over.z});
    if (barred_x) centre.x = over.x > 0 ? on.x + 1 - radius : on.x + radius;
    if (barred_z) centre.z = over.z > 0 ? on.z + 1 - radius : on.z + radius;
    if (barred_x || barred_z || !bars(over)) return centre;

    const Vec2 corner = nearest_point(on + over, centre);
    if (distance_squared(centre, corner) >= radius * radius) return centre;
    return corner + (unit(centre - corner, unit(centre_of(on) - corner)) * radius);
}

bool clear_line(const House& house, ShutDoors shut, Stops what, Vec2 from, Vec2 to) {
    if (to.x < from.x) std::swap(from, to);
    const std::uint32_t way = in_the_way(shut, what);
    const Cell first = cell_of(from);
    const Cell last = cell_of(to);
    if (((house.stopping[first] | house.stopping[last]) & way) != 0) return false;

    // Column by column. A line leaves one column by the same row, or two at a corner, as it enters the next.
    const auto column_is_clear = [&](int x, int low, int high) {
        std::uint32_t met = 0;
        for (int z = low; z <= high; ++z) met |= house.stopping[{x, z}];
        return (met & way) == 0;
    };
    const double slope = first.x == last.x ? 0 : (to.z - from.z) / (to.x - from.x);
    int low = first.z;
    int high = first.z;
    for (int x = first.x; x < last.x; ++x) {
        const double leaves = from.z + (slope * (x + 1 - from.x));
        const int next_low = static_cast<int>(leaves - kGraze);
        const int next_high = static_cast<int>(leaves + kGraze);
        if (!column_is_clear(x, std::min(low, next_low), std::max(high, next_high))) return false;
        low = next_low;
        high = next_high;
    }
    return column_is_clear(last.x, std::min(low, last.z), std::max(high, last.z));
}

bool fits_along(const House& house, ShutDoors shut, Stops body, Vec2 from, Vec2 to, double radius) {
    if (to.x < from.x) std::swap(from, to);
    if (blocked(house, shut, body, from) || blocked(house, shut, body, to)) return false;
    const std::uint32_t way = in_the_way(shut, body);
    const double reach = std::max(radius - kBrush, kGraze);

    // In each column, only the rows near that stretch of the line get the exact test.
    const bool upright = to.x - from.x < kGraze;
    const double slope = upright ? 0 : (to.z - from.z) / (to.x - from.x);
    const int last = static_cast<int>(to.x + reach);
    for (int x = static_cast<int>(from.x - reach); x <= last; ++x) {
        const double enters = from.z + (slope * (std::clamp(x - reach, from.x, to.x) - from.x));
        const double leaves = to.z - (slope * (to.x - std::clamp(x + 1 + reach, from.x, to.x)));
        const int high = static_cast<int>(std::max(enters, leaves) + reach);
        for (int z = static_cast<int>(std::min(enters, leaves) - reach); z <= high; ++z) {
            if ((house.stopping[{x, z}] & way) != 0 && sweeps_tile({x, z}, from, to, reach)) return false;
        }
    }
    return true;
}

}  // namespace candles
