#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <deque>
#include <mutex>

#include "candles/rules/house/house.hpp"
#include "candles/rules/house/walking.hpp"

namespace candles {

/// A house with its walking distances. Any number of games and threads may share one.
///
/// The field of a goal tile is flooded when it is first asked for, and from then on each answer is one
/// look-up. Walks are the same both ways, so pass as `to` the end that changes less.
class Atlas {
  public:
    explicit Atlas(const House& house);

    [[nodiscard]] const House& house() const { return house_; }

    /// It lasts as long as the atlas. Hold on to it to scan many tiles.
    [[nodiscard]] const Field& field(Walker walker, Cell to) const {
        const Field* known = fields_[slot(walker)][to].load(std::memory_order_acquire);
        return known != nullptr ? *known : flood(walker, to);
    }

    /// C-TILE-6: in metres from tile centre to tile centre, or `kUnreachable`.
    [[nodiscard]] double walk(Walker walker, Cell from, Cell to) const {
        return metres_of(field(walker, to)[from]);
    }
    [[nodiscard]] double walk(Walker walker, Vec2 from, Vec2 to) const {
        return walk(walker, cell_of(from), cell_of(to));
    }

    /// The next tile of a shortest walk, or `from` itself at the goal, up against it, or with no way there.
    [[nodiscard]] Cell next_step(Walker walker, Cell from, Cell to) const {
        return ways_[slot(walker)].downhill(field(walker, to), from);
    }

    [[nodiscard]] bool enters(Walker walker, Cell cell) const {
        return on_map(cell) && ways_[slot(walker)].enters(cell);
    }

  private:
    static constexpr std::size_t kWalkers = static_cast<std::size_t>(Walker::Count);
    [[nodiscard]] static constexpr std::size_t slot(Walker walker) {
        return static_cast<std::size_t>(walker);
    }

    const Field& flood(Walker walker, Cell to) const;

    House house_;
    std::array<Ways, kWalkers> ways_;
    mutable std::array<Grid<std::atomic<const Field*>>, kWalkers> fields_{};
    mutable std::mutex flooding_;
    mutable std::deque<Field> flooded_;
};

/// The atlas of `our_house`.
[[nodiscard]] const Atlas& our_atlas();

}  // namespace candles
