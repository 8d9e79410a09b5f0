#include "firelight/bots/evolved/genes.hpp"

#include <array>
#include <cstddef>

#include "core/maths.hpp"

namespace firelight::evolved {
namespace {

// Where a gene goes. The trait's type is the gene's kind.
struct Slot {
    // NOLINTBEGIN(google-explicit-constructor): a row names only the trait.
    constexpr Slot(double Traits::* trait) : real(trait) {}
    constexpr Slot(int Traits::* trait) : kind(Gene::Kind::Count), count(trait) {}
    constexpr Slot(bool Traits::* trait) : kind(Gene::Kind::Flag), flag(trait) {}
    // NOLINTEND(google-explicit-constructor)

    Gene::Kind kind = Gene::Kind::Real;
    double Traits::* real = nullptr;
    int Traits::* count = nullptr;
    bool Traits::* flag = nullptr;
};

struct Row {
    std::string_view name;
    Slot slot;
    double usual, least, most;
    PerEnum<Difficulty, double> reference;
};

constexpr std::array kRows{
    Row{"bold", &Traits::bold, 15, 0, 40, {{23.9, 19.9, 0}}},
    Row{"flee", &Traits::flee, 30, 8, 60, {{30, 50.9, 21.2}}},
    Row{"trapsFirst", &Traits::traps_first, 0, 0, 1, {{1, 1, 1}}},
    Row{"boardsAt", &Traits::boards_at, 11, 8, 16, {{11, 12.9, 10.2}}},
    Row{"boardsLate", &Traits::boards_late, 2.4, 1.4, 2.9, {{2.4, 2.9, 2.3}}},
    Row{"reserve", &Traits::reserve, 8, 4, 14, {{8.2, 9.8, 9.5}}},
    Row{"trap2At", &Traits::trap2_at, 12, 6, 16, {{12, 13.8, 13}}},
    Row{"stokeAt", &Traits::stoke_at, 12, 4, 20, {{12, 14.1, 4}}},
    Row{"stokeAtCold", &Traits::stoke_at_cold, 6, 2, 14, {{5.5, 9.8, 5.5}}},
    Row{"eatAt", &Traits::eat_at, 60, 40, 85, {{60, 71.1, 59.9}}},
    Row{"feedAt", &Traits::feed_at, 8, 3, 14, {{11.9, 9.1, 9.1}}},
    Row{"shopBlood", &Traits::shop_blood, 7, 3, 12, {{3.9, 6.9, 8.2}}},
    Row{"saltBelow", &Traits::salt_below, 12, 0, 16, {{12, 6.7, 10.8}}},
    Row{"tradeMin", &Traits::trade_min, 6, 3, 10, {{6, 6, 5.6}}},
    Row{"hungryTrade", &Traits::hungry_trade, 3, 0, 6, {{3, 0, 2}}},
    Row{"saltKeep", &Traits::salt_keep, 4, 1, 8, {{4, 4.5, 3.4}}},
    Row{"gobMax", &Traits::gob_max, 2, 1, 2, {{2, 1.7, 2}}},
    Row{"shedAt", &Traits::shed_at, 20, 12, 25, {{20, 16.4, 21.2}}},
    Row{"coldGo", &Traits::cold_go, 10, 4, 30, {{8, 18.1, 15.3}}},
    Row{"coldGoLow", &Traits::cold_go_low, 45, 20, 60, {{59, 60, 53.9}}},
    Row{"lowWood", &Traits::low_wood, 20, 8, 30, {{20.7, 16.6, 30}}},
    Row{"lanternSpare", &Traits::lantern_spare, 8, 2, 14, {{8, 10.5, 8}}},
    Row{"rackSpare", &Traits::rack_spare, 12, 4, 16, {{15.2, 12.8, 10}}},
    Row{"meatBelow", &Traits::meat_below, 4, 0, 10, {{5.6, 4, 4}}},
    Row{"dayChop", &Traits::day_chop, 3, 0, 5, {{2.7, 3.6, 1.7}}},
    Row{"dayHunt", &Traits::day_hunt, 1, 0, 4, {{1, 1.2, 1.6}}},
    Row{"dayScav", &Traits::day_scav, 1, 0, 3, {{1, 1, 1.1}}},
    Row{"trapMax", &Traits::trap_max, 3, 1, 3, {{3, 3, 3}}},
    Row{"trapFood", &Traits::trap_food, 99, 2, 99, {{99, 99, 99}}},
    Row{"shedEarly", &Traits::shed_early, 0, 0, 1, {{0, 0, 0}}},
    Row{"skipSleep", &Traits::skip_sleep, 0, 0, 1, {{0, 0, 0}}},
};

constexpr auto kGenes = [] {
    std::array<Gene, kRows.size()> all;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Row& row = kRows[i];
        all[i] = {.name = row.name,
                  .usual = row.usual,
                  .least = row.least,
                  .most = row.most,
                  .kind = row.slot.kind};
    }
    return all;
}();

constexpr double kFlagOnAt = 0.5;

}  // namespace

Genes genes() { return kGenes; }

Genome reference_genome(Difficulty difficulty) {
    Genome genome;
    for (const Row& row : kRows) genome.push_back(row.reference[difficulty]);
    return genome;
}

Traits traits_of(const Genome& genome) {
    Traits traits;
    for (std::size_t i = 0; i < kRows.size(); ++i) {
        const Slot& slot = kRows[i].slot;
        const double value = i < genome.size() ? genome[i] : kRows[i].usual;
        switch (slot.kind) {
            case Gene::Kind::Real: traits.*slot.real = value; break;
            case Gene::Kind::Count: traits.*slot.count = core::round_half_up(value); break;
            case Gene::Kind::Flag: traits.*slot.flag = value >= kFlagOnAt; break;
        }
    }
    return traits;
}

}  // namespace firelight::evolved
