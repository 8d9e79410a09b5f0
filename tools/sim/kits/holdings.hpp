#pragma once

#include <array>

#include "histogram.hpp"
#include "player.hpp"

namespace sim {

/// One of a kit's numbers.
struct Holding {
    std::string_view name;
    int firelight::Kit::* amount;
};

/// In the order of `Kit`.
inline constexpr std::array kHoldings{
    Holding{"logs", &firelight::Kit::logs},   Holding{"raw", &firelight::Kit::raw},
    Holding{"cured", &firelight::Kit::cured}, Holding{"blood", &firelight::Kit::blood},
    Holding{"salt", &firelight::Kit::salt},   Holding{"fur", &firelight::Kit::fur},
    Holding{"traps", &firelight::Kit::traps}, Holding{"score", &firelight::Kit::score}};

/// What many runs held at one moment.
class KitTally {
  public:
    void add(const firelight::Kit& held);
    void operator+=(const KitTally& other);

    [[nodiscard]] std::int64_t runs() const { return amounts_[0].count(); }
    /// The median of each number, halves going up, and the gear of at least half the runs.
    [[nodiscard]] firelight::Kit typical() const;

    friend void fields(core::Fields& f, KitTally& tally);

  private:
    std::array<Histogram, kHoldings.size()> amounts_;
    core::PerEnum<firelight::Gear, std::int64_t> owners_;
    std::int64_t iron_traps_ = 0;
};

/// The morning before night 2, its dusk, and so on to night 5.
using RunTally = std::array<KitTally, 2 * (firelight::kNightsInRun - 1)>;

[[nodiscard]] constexpr firelight::Opening opening_at(std::size_t moment) {
    return {.night = 2 + static_cast<int>(moment / 2), .by_day = moment % 2 == 0};
}

/// Plays one run as far as the last dusk, and adds what it holds on the way.
void tally_holdings(const Player& player, std::uint64_t seed, RunTally& tally);

}  // namespace sim
