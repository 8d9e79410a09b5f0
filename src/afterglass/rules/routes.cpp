#include "afterglass/rules/routes.hpp"

#include <bit>
#include <limits>

#include "afterglass/rules/turn.hpp"
#include "core/unrolled.hpp"

namespace afterglass {
namespace {

constexpr auto kStairEnds = [] {
    std::array<Spot, 2 * kMostStairs> ends{};
    for (int node = 0; node < 2 * kMostStairs; ++node)
        ends[node] = node % 2 == 0 ? head_of(node / 2) : foot_of(node / 2);
    return ends;
}();

constexpr std::uint64_t node_bit(int node) { return std::uint64_t{1} << static_cast<unsigned>(node); }

double end_of_leg(const Route& route, int leg) {
    return leg < route.stairs.size() ? kStairX[route.stairs[leg]] : route.to.x;
}

// A-PATH-1: ties go left.
bool goes_further_left(const Route& a, const Route& b) {
    for (int leg = 0; leg < std::min(a.legs(), b.legs()); ++leg) {
        if (end_of_leg(a, leg) != end_of_leg(b, leg)) return end_of_leg(a, leg) < end_of_leg(b, leg);
    }
    return a.legs() < b.legs();
}

}  // namespace

Routes::Routes(const Keep& keep, Spot from, const Terms& terms)
    : from_(from), terms_(terms), stair_count_(stair_count(keep.floors)) {
    cost_[kOrigin] = 0;
    settle(kOrigin);
}

Spot Routes::spot_of(int node) const { return node == kOrigin ? from_ : kStairEnds[node]; }

// A-PATH-2, A-PATH-3. A lit end of a stair counts with the walk that it belongs to.
std::optional<Routes::Way> Routes::way_on(int node, double x) const {
    const Spot start = spot_of(node);
    const int lights = terms_.light != nullptr ? terms_.light->crossed(start, x) : 0;
    if (lights > 0 && !terms_.crosses_light) return std::nullopt;
    return Way{node, x, cost_[node] + apart(start.x, x) + (lights * kLightCost)};
}

Route Routes::route_of(const Way& way) const {
    Route route{.from = from_, .to = {spot_of(way.node).level, way.x}, .cost = way.cost};
    for (int node = way.node; node != kOrigin; node = parent_[node]) {
        route.stairs.push_back(static_cast<std::uint8_t>(node / 2));
    }
    std::reverse(route.stairs.begin(), route.stairs.end());
    return route;
}

bool Routes::better(const Way& a, const Way& b) const {
    if (apart(a.cost, b.cost) > kTolerance) return a.cost < b.cost;
    return goes_further_left(route_of(a), route_of(b));
}

void Routes::settle(int node) {
    open_ &= ~node_bit(node);
    closed_ |= node_bit(node);
    settled_[settled_count_++] = static_cast<std::uint8_t>(node);

    const int level = spot_of(node).level;
    for (int stair = std::max(0, (2 * level) - 2); stair < std::min(stair_count_, (2 * level) + 2); ++stair) {
        const int next = (2 * stair) + (stair / 2 == level ? 1 : 0);
        const bool warded = terms_.wards != nullptr && terms_.wards->stairs[stair];
        if (warded || stair == node / 2 || (closed_ & node_bit(next)) != 0) continue;
        auto way = way_on(node, kStairX[stair]);
        if (!way) continue;
        way->cost += terms_.stair_cost;
        if ((open_ & node_bit(next)) != 0 && !better(*way, {parent_[next], way->x, cost_[next]})) continue;
        open_ |= node_bit(next);
        cost_[next] = way->cost;
        parent_[next] = static_cast<std::uint8_t>(node);
    }
}

bool Routes::settle_next(double most) {
    int cheapest = kNone;
    for (std::uint64_t left = open_; left != 0; left &= left - 1) {
        const int node = std::countr_zero(left);
        if (cheapest == kNone || cost_[node] < cost_[cheapest]) cheapest = node;
    }
    if (cheapest == kNone || !at_most(cost_[cheapest], most)) return false;
    settle(cheapest);
    return true;
}

CORE_FLATTEN std::optional<Route> Routes::nearest(std::span<const Spot> goals) {
    Way best{.cost = std::numeric_limits<double>::max()};
    int best_goal = kNone;
    for (int i = 0; i < settled_count_ || settle_next(best.cost); ++i) {
        const int node = settled_[i];
        const int level = spot_of(node).level;
        for (std::size_t goal = 0; goal < goals.size(); ++goal) {
            if (goals[goal].level != level) continue;
            const auto way = way_on(node, goals[goal].x);
            if (!way || !better(*way, best)) continue;
            best = *way;
            best_goal = static_cast<int>(goal);
        }
    }
    if (best_goal == kNone) return std::nullopt;
    Route route = route_of(best);
    route.goal = best_goal;
    return route;
}

void follow(Walker& walker, const Route& route) {
    walker.stair = route.stairs.empty() ? kNone : route.stairs[0];
    walker.to = end_of_leg(route, 0);
}

Stride stride(Walker& walker, double speed, double stair_secs) {
    if (walker.on_stair()) {
        if (--walker.climb_left > 0) return Stride::Going;
        const Spot landing = far_end(walker.stair, walker.at.level);
        walker = {.at = landing, .to = landing.x};
        return Stride::Landed;
    }
    const double step = speed * kTickSeconds;
    if (!at_most(apart(walker.at.x, walker.to), step)) {
        walker.at.x += walker.to > walker.at.x ? step : -step;
        return Stride::Going;
    }
    walker.at.x = walker.to;
    if (walker.stair == kNone) return Stride::Arrived;
    walker.climb = walker.climb_left = some_ticks(stair_secs);
    return Stride::Going;
}

}  // namespace afterglass
