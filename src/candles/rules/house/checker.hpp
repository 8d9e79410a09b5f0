#pragma once

#include <array>
#include <string>
#include <vector>

#include "candles/rules/house/atlas.hpp"
#include "candles/rules/house/plan.hpp"

namespace candles {

inline constexpr double kLeastStartsApart = 15;

struct CandleReport {
    double kid_walk = 0;  ///< From the start, or `kUnreachable`.
    double monster_walk = 0;
};

struct PassageReport {
    double detour = 0;  ///< The most that the monster walks further than the kid between two exits.
    bool dead_end = false;
};

struct HouseReport {
    std::vector<Flaw> failures;  ///< With any of these the house is not fit to play.
    std::vector<Flaw> dead_ends;
    double starts_apart = 0;
    std::array<CandleReport, kCandleCount> candles{};
    std::array<PassageReport, kPassageCount> passages{};

    [[nodiscard]] bool passes() const { return failures.empty(); }
};

/// C-HOUSE-1 to 4.
[[nodiscard]] HouseReport check_house(const Atlas& atlas);

/// The report as lines for people, with the departures from C-HOUSE's table.
[[nodiscard]] std::string describe(const House& house, const HouseReport& report);

/// A floor tile that the kid can leave by one side only.
[[nodiscard]] bool is_nook(const Grid<Tile>& tiles, Cell cell);

}  // namespace candles
