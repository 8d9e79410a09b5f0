#include "firelight/bots/best/traits.hpp"

#include <deque>
#include <string>

#include "core/maths.hpp"

namespace firelight::best {
namespace {

constexpr Gene::Kind kCount = Gene::Kind::Count;
constexpr Gene::Kind kFlag = Gene::Kind::Flag;

struct WholeRunGene {
    double Traits::* trait;
    Gene gene;
};

constexpr std::array<WholeRunGene, 28> kWholeRun{{
    {&Traits::saves_for_boards, {"savesForBoards", 130, 60, 185}},
    {&Traits::last_trap, {"lastTrap", 40, 0, 150}},
    {&Traits::stocks_up, {"stocksUp", 90, 0, 200}},
    {&Traits::eats_fresh, {"eatsFresh", 50, 40, 88}},
    {&Traits::eats_cured, {"eatsCured", 78, 50, 92}},
    {&Traits::bears_cold, {"bearsCold", 75, 45, 97}},
    {&Traits::bears_cold_for_wood, {"bearsColdForWood", 94, 60, 97}},
    {&Traits::low_wood, {"lowWood", 14, 4, 25, kCount}},
    {&Traits::spears_under, {"spearsUnder", 6, 0, 20, kCount}},
    {&Traits::risks_goblin_under, {"risksGoblinUnder", 4, 0, 14, kCount}},
    {&Traits::risks_door_under, {"risksDoorUnder", -4, -6, 0}},
    {&Traits::room_kept, {"roomKept", 4, 0, 16, kCount}},
    {&Traits::welcomes_her, {"welcomesHer", 1, 0, 1, kFlag}},
    {&Traits::door_salt_at, {"doorSaltAt", 4, 2, 14, kCount}},
    {&Traits::goblin_salt_at, {"goblinSaltAt", 5, 2, 20, kCount}},
    {&Traits::evicts_at, {"evictsAt", 2, 1, 8, kCount}},
    {&Traits::axe_at, {"axeAt", -3, -8, 4}},
    {&Traits::logs_at, {"logsAt", 0, -6, 6}},
    {&Traits::snowshoes_at, {"snowshoesAt", -3, -8, 4}},
    {&Traits::grate_at, {"grateAt", -3, -8, 4}},
    {&Traits::sells_logs_under, {"sellsLogsUnder", 0, -6, 10}},
    {&Traits::smoked_under, {"smokedUnder", 8, 0, 20}},
    {&Traits::salt_first, {"saltFirst", 3, 0, 12, kCount}},
    {&Traits::iron_trap, {"ironTrap", 1, 0, 1, kFlag}},
    {&Traits::spear_at, {"spearAt", 6, 2, 30, kCount}},
    {&Traits::logs_weigh, {"logsWeigh", 0.3, 0, 1}},
    {&Traits::salt_weighs, {"saltWeighs", 1, 0, 3}},
    {&Traits::nails_weigh, {"nailsWeigh", 1, 0, 6}},
}};

// One gene for each night from `first`, named as in "reserve3".
struct NightlyGene {
    double NightTraits::* trait;
    Gene gene;
    int first = 1;
    int last = kNightsInRun;
};

constexpr std::array<NightlyGene, 15> kNightly{{
    {&NightTraits::reserve, {"reserve", 5, 0, 16, kCount}},
    {&NightTraits::enough, {"enough", 22, 10, 125, kCount}},
    {&NightTraits::hungry_traps, {"hungryTraps", 3, 0, 3, kCount}},
    {&NightTraits::fed_traps, {"fedTraps", 2, 0, 3, kCount}},
    {&NightTraits::fed_trap_logs, {"fedTrapLogs", 8, 0, 16, kCount}},
    {&NightTraits::larder, {"larder", 1, -3, 12}},
    {&NightTraits::checks_traps, {"checksTraps", 0, 0, 1, kFlag}},
    {&NightTraits::salt_kept, {"saltKept", 6, 0, 20, kCount}},
    {&NightTraits::stokes_low, {"stokesLow", 0.3, 0, 1}},
    {&NightTraits::stokes_high, {"stokesHigh", 0.1, 0, 0.6}},
    {&NightTraits::shed_at, {"shedAt", 22, 12, 32, kCount}, 1, 2},
    {&NightTraits::feeds_at, {"feedsAt", -2, -8, 4}},
    {&NightTraits::dusk_meat, {"duskMeat", 10, 0, 30}, 2},
    {&NightTraits::dusk_logs, {"duskLogs", 22, 0, 100}, 2},
    {&NightTraits::dusk_salt, {"duskSalt", 2, 0, 20}, 2},
}};

double decoded(const Gene& gene, double value) {
    return gene.kind == Gene::Kind::Real ? value : core::round_half_up(value);
}

}  // namespace

Genes genes() {
    static std::deque<std::string> names;
    static const std::vector<Gene> kGenes = [] {
        std::vector<Gene> all;
        all.reserve(kWholeRun.size() + (kNightly.size() * kNightsInRun));
        for (const WholeRunGene& row : kWholeRun) all.push_back(row.gene);
        for (const NightlyGene& row : kNightly) {
            for (int night = row.first; night <= row.last; ++night) {
                all.push_back(row.gene);
                all.back().name =
                    names.emplace_back(std::string(row.gene.name) + static_cast<char>('0' + night));
            }
        }
        return all;
    }();
    return kGenes;
}

Traits traits_of(const Genome& genome) {
    Traits traits;
    auto value = genome.begin();
    for (const WholeRunGene& row : kWholeRun) traits.*row.trait = decoded(row.gene, *value++);
    for (const NightlyGene& row : kNightly) {
        for (int night = row.first; night <= row.last; ++night)
            traits.nights[static_cast<std::size_t>(night - 1)].*row.trait = decoded(row.gene, *value++);
    }
    return traits;
}

}  // namespace firelight::best
