#pragma once

#include <optional>
#include <span>

#include "afterglass/rules/light.hpp"

// Shortest ways through the Tain (A-PATH), and walking them.
namespace afterglass {

struct Route {
    Spot from{};
    Spot to{};
    core::FixedList<std::uint8_t, kMostStairs> stairs{};
    int goal = 0;  ///< Which of the goals asked for it leads to.
    double cost = 0;

    [[nodiscard]] int legs() const { return stairs.size() + 1; }

    /// Calls `visit(start, x)` for each walk along a level, in order, until one answers false.
    template <class Visit>
    void each_leg(Visit visit) const {
        Spot start = from;
        for (const int stair : stairs) {
            if (!visit(start, kStairX[stair])) return;
            start = far_end(stair, start.level);
        }
        visit(start, to.x);
    }

    /// Makes it end before its stair `count`, at `x`.
    void cut(int count, double x) {
        stairs.resize(count);
        to = {from.level, x};
        for (const int stair : stairs) to.level = far_end(stair, to.level).level;
    }
};

/// What a search obeys. With neither light nor wards, any way will do.
struct Terms {
    double stair_cost = 0;
    const Wards* wards = nullptr;
    const Light* light = nullptr;
    bool crosses_light = false;  ///< At the price of `kLightCost` for each lit stretch.
};

/// More than the longest way through the tallest keep.
inline constexpr double kLightCost = 10'000;

/// Dijkstra's search from one spot over the ends of the stairs. It goes only as far as it is asked to.
class Routes {
  public:
    Routes(const Keep& keep, Spot from, const Terms& terms);

    /// Among equals, the one that goes further left at the first difference.
    [[nodiscard]] std::optional<Route> nearest(std::span<const Spot> goals);
    [[nodiscard]] std::optional<Route> to(Spot goal) { return nearest({&goal, 1}); }

  private:
    // A node is an end of a stair, come to by that stair: twice its index, plus 1 for its foot.
    static constexpr int kOrigin = 2 * kMostStairs;

    /// A way as far as a node, and on along that level to `x`.
    struct Way {
        int node = kNone;
        double x = 0;
        double cost = 0;
    };

    [[nodiscard]] Spot spot_of(int node) const;
    [[nodiscard]] std::optional<Way> way_on(int node, double x) const;
    [[nodiscard]] Route route_of(const Way& way) const;
    [[nodiscard]] bool better(const Way& a, const Way& b) const;
    void settle(int node);
    bool settle_next(double most);

    Spot from_;
    Terms terms_;
    int stair_count_;
    std::uint64_t open_ = 0;
    std::uint64_t closed_ = 0;
    int settled_count_ = 0;
    // Each is written before it is read, and clearing them would double the time of a short search.
    std::array<double, kOrigin + 1> cost_;
    std::array<std::uint8_t, kOrigin + 1> parent_;
    std::array<std::uint8_t, kOrigin + 1> settled_;
};

/// Sets a walker on a route's first leg.
void follow(Walker& walker, const Route& route);

enum class Stride : std::uint8_t {
    Going,
    Landed,  ///< Off a stair, with no leg to walk.
    Arrived
};

/// One tick's walk or climb.
Stride stride(Walker& walker, double speed, double stair_secs);

}  // namespace afterglass
