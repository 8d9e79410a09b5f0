#include "firelight/records/bot_records.hpp"

#include <algorithm>

#include "firelight/rules/challenges.hpp"

namespace firelight {
namespace {

constexpr std::size_t kEffectiveSets = 40;

constexpr std::array<BotRecord, core::kCountOf<Difficulty> * kEffectiveSets> kRecords{{
#include "firelight/records/bot_records.inc"
}};

}  // namespace

std::vector<Challenges> effective_sets() {
    std::vector<Challenges> sets;
    for (unsigned bits = 0; bits < 1U << core::kCountOf<Challenge>; ++bits) {
        Challenges set;
        for (const Challenge each : core::every<Challenge>())
            set[each] = ((bits >> static_cast<unsigned>(each)) & 1U) != 0;
        if (set == effective(set)) sets.push_back(set);
    }
    return sets;
}

BotRecord bot_record(Difficulty difficulty, const Challenges& challenges) {
    static const std::vector<Challenges> kSets = effective_sets();
    const auto set =
        static_cast<std::size_t>(std::ranges::find(kSets, effective(challenges)) - kSets.begin());
    return kRecords[(static_cast<std::size_t>(difficulty) * kEffectiveSets) + set];
}

}  // namespace firelight
