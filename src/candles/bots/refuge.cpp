#include <algorithm>
#include <array>
#include <limits>

#include "candles/bots/outlook.hpp"
#include "candles/rules/house/geometry.hpp"

namespace candles::bots {
namespace {

constexpr int paces(double metres) { return static_cast<int>(metres * kPacesPerMetre); }

/// The tiles within a short walk, each by the way that best keeps clear of the monster.
class Surroundings {
  public:
    struct Reach {
        int cost;  ///< In paces: the time, and more for each tile where the monster would be too near.
        int time;  ///< In paces of a running kid.
        int walk;  ///< In paces.
        int from;  ///< The tile before.
    };

    Surroundings(const Outlook& now, double radius)
        : house_(now.house()),
          monster_(now.atlas.field(Walker::MonsterByTime, cell_of(now.monster.position))),
          start_(index_of(cell_of(now.here()))),
          radius_(paces(radius)) {
        reach_[start_] = {.cost = 0, .time = 0, .walk = 0, .from = start_};
        mark_[start_] = Mark::Waiting;
        tiles_[found_++] = queue_[tail_++] = static_cast<std::uint16_t>(start_);
        while (head_ != tail_) spread(queue_[head_++ % queue_.size()]);
    }

    /// The tile that `worth(cell, reach, the monster's walk in paces)` rates highest.
    template <class Worth>
    [[nodiscard]] Refuge best(const Worth& worth) const {
        int chosen = start_;
        int most = std::numeric_limits<int>::min();
        for (int each = 0; each < found_; ++each) {
            const int tile = tiles_[each];
            const int value = worth(cell_numbered(tile), reach_[tile], monster_.values[tile]);
            if (value <= most) continue;
            most = value;
            chosen = tile;
        }
        return {.place = resting_place(cell_numbered(chosen)), .way = way_to(chosen)};
    }

  private:
    enum class Mark : std::uint8_t { Unknown, Waiting, Spread };

    [[nodiscard]] bool open(int tile) const {
        return (house_.stopping.values[tile] & in_the_way(kAllOpen, Stops::Kid)) == 0;
    }

    void spread(int tile) {
        constexpr int kDiagonal = 99;
        mark_[tile] = Mark::Spread;
        for (const int side : {-1, 1}) {
            const bool across = open(tile + side);
            if (across) offer(tile, tile + side, kPacesPerMetre);
            if (open(tile + (side * kHouseWidth))) offer(tile, tile + (side * kHouseWidth), kPacesPerMetre);
            for (const int row : {-kHouseWidth, kHouseWidth}) {
                if (across && open(tile + row) && open(tile + row + side))
                    offer(tile, tile + row + side, kDiagonal);
            }
        }
    }

    void offer(int from, int tile, int length) {
        constexpr int kSafeLead = paces(2.5);  // A lunge's length.
        constexpr int kRiskWeight = 2;
        const Reach& before = reach_[from];
        const int walk = before.walk + length;
        const bool known = mark_[tile] != Mark::Unknown;
        if (walk > radius_ || (known && reach_[tile].cost <= before.cost + length)) return;

        const int takes = is_crawl(house_.tiles.values[tile]) ? length * 15 / 8 : length;
        const int time = before.time + takes;
        const int too_near = std::clamp(kSafeLead + time - monster_.values[tile], 0, 2 * kSafeLead);
        const int cost = before.cost + takes + (kRiskWeight * too_near * too_near / kSafeLead);
        if (known && reach_[tile].cost <= cost) return;

        reach_[tile] = {.cost = cost, .time = time, .walk = walk, .from = from};
        if (!known) tiles_[found_++] = static_cast<std::uint16_t>(tile);
        if (mark_[tile] != Mark::Waiting) queue_[tail_++ % queue_.size()] = static_cast<std::uint16_t>(tile);
        mark_[tile] = Mark::Waiting;
    }

    // Under a bed or table, the middle is out of sight and beyond a passing swipe.
    [[nodiscard]] Vec2 resting_place(Cell cell) const {
        if (!is_under_furniture(house_.tiles[cell])) return centre_of(cell);
        const auto& tiles = house_.passages[house_.belongs[cell].passage].tiles;
        return (centre_of(tiles[0]) + centre_of(tiles[tiles.size() - 1])) * 0.5;
    }

    [[nodiscard]] Way way_to(int tile) const {
        int length = 0;
        for (int at = tile; at != start_; at = reach_[at].from) ++length;
        Way way;
        way.resize(std::min(length, Way::capacity()));
        for (int at = tile; at != start_; at = reach_[at].from) {
            if (--length < way.size()) way[length] = cell_numbered(at);
        }
        return way;
    }

    const House& house_;
    const Field& monster_;
    int start_;
    int radius_;
    int found_ = 0;
    unsigned head_ = 0;
    unsigned tail_ = 0;
    std::array<Mark, kCellCount> mark_{};
    // These are read only where they have been written, and clearing them would cost as much as the search.
    std::array<Reach, kCellCount> reach_;
    std::array<std::uint16_t, kCellCount> tiles_;
    std::array<std::uint16_t, 1024> queue_;
};

}  // namespace

// A step straight away from the monster gains 1 and costs 1.3, so a tile also loses by how far it falls short
// of `well_away`. No crawl space is beyond the arm: only a bed or table that the monster is not on to counts
// as one that it cannot reach.
Refuge refuge_from_monster(const Outlook& now, double well_away, double crawl_bonus, bool may_sit) {
    constexpr double kFleesUpTo = 8;
    constexpr int kOutOfReach = paces(40);
    const bool can_vanish = may_sit && !now.monster.chases && !now.monster.strains;
    const int enough = paces(well_away);
    const int bonus = may_sit ? paces(crawl_bonus) : -kOutOfReach;
    return Surroundings(now, kFleesUpTo).best([&](Cell cell, const Surroundings::Reach& reach, int monster) {
        const Tile tile = now.house().tiles[cell];
        const int apart =
            can_vanish && is_under_furniture(tile) ? kOutOfReach : std::min(monster, kOutOfReach);
        return apart - (reach.cost * 13 / 10) + (is_crawl(tile) ? bonus : 0) -
               (2 * std::max(enough - apart, 0));
    });
}

Refuge refuge_from_tool(const Outlook& now, Patch danger) {
    constexpr double kDodgesUpTo = 6;
    constexpr int kCoverWithin = paces(3);
    constexpr int kCoverWorth = paces(6);
    constexpr double kExposure = 10;
    return Surroundings(now, kDodgesUpTo)
        .best([&](Cell cell, const Surroundings::Reach& reach, int /*monster*/) {
            if (is_crawl(now.house().tiles[cell]))
                return (reach.walk <= kCoverWithin ? kCoverWorth : 0) - reach.cost;
            const double inside = std::max(danger.radius - distance(centre_of(cell), danger.centre), 0.0);
            return -paces(kExposure * inside) - reach.cost;
        });
}

}  // namespace candles::bots
