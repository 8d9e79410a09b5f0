#include "firelight/rules/standings.hpp"

#include <algorithm>
#include <utility>

namespace firelight {

// P-BOARD-2
std::vector<Killer> commonest_killers(const Tally& tally) {
    constexpr std::size_t kShown = 3;
    PerEnum<Death, int> counts = tally.deaths;
    counts[Death::Hand] += std::exchange(counts[Death::HandAway], 0);
    counts[Death::Cellar] += std::exchange(counts[Death::CellarAway], 0);

    std::vector<Killer> killers;
    while (killers.size() < kShown) {
        int& most = *std::ranges::max_element(counts.values);
        if (most == 0) break;
        killers.push_back(
            {.death = static_cast<Death>(&most - counts.values.data()), .count = std::exchange(most, 0)});
    }
    return killers;
}

}  // namespace firelight
