#include "candles/rules/house/walking.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace candles {
namespace {

constexpr std::array<Cell, 8> kEightSteps{
    {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr int kDiagonalSteps = 4;
constexpr int kDiagonalPaces = 99;
constexpr int kSqueezingPaces = 156;  // 3.0 / 1.35 metres

constexpr std::uint8_t paces_across(Tile tile, Walker walker) {
    if (stops(tile, walker == Walker::Kid ? Stops::Kid : Stops::Monster)) return 0;
    return walker == Walker::MonsterByTime && tile == Tile::Vent ? kSqueezingPaces : kPacesPerMetre;
}

/// Half of a step lies in each tile, which makes a walk the same both ways.
constexpr int paces_between(int one_tile, int other_tile, int step) {
    const int straight = (one_tile + other_tile) / 2;
    return step < kDiagonalSteps ? straight * kDiagonalPaces / kPacesPerMetre : straight;
}

}  // namespace

Ways::Ways(const Grid<Tile>& tiles, Walker walker) {
    std::ranges::transform(tiles.values, pace_.values.begin(),
                           [&](Tile tile) { return paces_across(tile, walker); });
    const auto open = [&](Cell cell) { return on_map(cell) && enters(cell); };
    for (const Cell cell : kWholeHouse) {
        if (!enters(cell)) {
            find_doorsteps(cell);
            continue;
        }
        for (unsigned step = 0; step < kEightSteps.size(); ++step) {
            const Cell to = cell + kEightSteps[step];
            if (open(to) && open({to.x, cell.z}) && open({cell.x, to.z})) moves_[cell] |= 1U << step;
        }
    }
}

void Ways::find_doorsteps(Cell barred) {
    const std::size_t before = doorsteps_.size();
    int least = std::numeric_limits<int>::max();
    for (int ring = 1; ring < kHouseWidth && ring * ring <= least; ++ring) {
        for (int z = -ring; z <= ring; ++z) {
            const int stride = z == -ring || z == ring ? 1 : 2 * ring;
            for (int x = -ring; x <= ring; x += stride) {
                const Cell near = barred + Cell{x, z};
                const int squared = (x * x) + (z * z);
                if (squared > least || !on_map(near) || !enters(near)) continue;
                if (squared < least) doorsteps_.resize(before);
                least = squared;
                const int half_paces = static_cast<int>(std::sqrt(1.0 * squared) * 2 * kPacesPerMetre);
                doorsteps_.push_back({.barred = static_cast<std::uint16_t>(index_of(barred)),
                                      .open = static_cast<std::uint16_t>(index_of(near)),
                                      .apart = static_cast<Paces>((half_paces + 1) / 2)});
            }
        }
    }
}

std::span<const Ways::Doorstep> Ways::doorsteps_of(Cell cell) const {
    return std::ranges::equal_range(doorsteps_, static_cast<std::uint16_t>(index_of(cell)), {},
                                    &Doorstep::barred);
}

// Steps cost so nearly the same that a plain queue, which now and then takes a tile twice, beats a heap.
void Ways::flood(Cell goal, Field& field) const {
    constexpr unsigned kRing = std::bit_ceil(static_cast<unsigned>(kCellCount));
    std::array<std::uint16_t, kRing> queue{};
    std::array<bool, kCellCount> queued{};
    unsigned head = 0;
    unsigned tail = 0;
    auto& walk = field.values;
    walk.fill(kNoWalk);
    const auto offer = [&](int index, int paces) {
        if (paces >= walk[index]) return;
        walk[index] = static_cast<Paces>(paces);
        if (!queued[index]) queue[tail++ % kRing] = static_cast<std::uint16_t>(index);
        queued[index] = true;
    };

    if (enters(goal)) offer(index_of(goal), 0);
    for (const Doorstep& doorstep : doorsteps_of(goal)) offer(doorstep.open, doorstep.apart);
    while (head != tail) {
        const int here = queue[head++ % kRing];
        queued[here] = false;
        for (unsigned moves = moves_.values[here]; moves != 0; moves &= moves - 1) {
            const int step = std::countr_zero(moves);
            const int there = here + index_of(kEightSteps[step]);
            offer(there, walk[here] + paces_between(pace_.values[here], pace_.values[there], step));
        }
    }

    for (const Doorstep& doorstep : doorsteps_) {
        const int paces = walk[doorstep.open] + doorstep.apart;
        if (paces < walk[doorstep.barred]) walk[doorstep.barred] = static_cast<Paces>(paces);
    }
    field[goal] = 0;
}

Cell Ways::downhill(const Field& field, Cell from) const {
    if (!enters(from)) {
        for (const Doorstep& doorstep : doorsteps_of(from)) {
            if (field.values[doorstep.open] + doorstep.apart == field[from])
                return cell_numbered(doorstep.open);
        }
        return from;
    }
    for (unsigned moves = moves_[from]; moves != 0; moves &= moves - 1) {
        const int step = std::countr_zero(moves);
        const Cell to = from + kEightSteps[step];
        if (field[to] + paces_between(pace_[from], pace_[to], step) == field[from]) return to;
    }
    return from;
}

}  // namespace candles
