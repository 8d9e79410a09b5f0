#pragma once

#include <cstddef>
#include <vector>

#include "candles/rules/house/grid.hpp"

namespace candles {

/// `start` and the tiles that hang together with it, side to side, through those that `belongs` accepts.
/// The nearest come first.
template <class Test>
[[nodiscard]] std::vector<Cell> region_from(Cell start, Test belongs) {
    Grid<bool> seen;
    seen[start] = true;
    std::vector<Cell> region{start};
    for (std::size_t next = 0; next < region.size(); ++next) {
        for (const Cell step : kSideSteps) {
            const Cell cell = region[next] + step;
            if (!on_map(cell) || seen[cell] || !belongs(cell)) continue;
            seen[cell] = true;
            region.push_back(cell);
        }
    }
    return region;
}

}  // namespace candles
