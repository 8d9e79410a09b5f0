// How the best bot spends a day.

#include <algorithm>

#include "firelight/bots/best/mind.hpp"
#include "firelight/bots/wishes.hpp"

namespace firelight::best {
namespace {

using enum Command;

// Of the day's meat, this much is eaten before it can spoil.
constexpr int kEatenFresh = 3;

struct Need {
    Command chore;
    double lack;
};

// Each chore brings something in, and it does the one that it most lacks.
Intent meet_greatest_need(const Mind& mind) {
    const Percept& seen = mind.seen;
    const StoresSeen& stores = seen.stores;
    const NightTraits& wanted = mind.tonight;
    const double salt_to_cure = std::max(0, stores.raw.size() - kEatenFresh) / 2.0;
    const double for_nails = seen.gear[Gear::Nails] ? 0 : mind.traits.nails_weigh;
    const double logs_lacking = std::min<double>(wanted.dusk_logs - all_logs(seen), room_for_logs(seen) - 3);
    const std::array needs{
        Need{Hunt, wanted.dusk_meat - stores.meat()}, Need{Chop, logs_lacking * mind.traits.logs_weigh},
        Need{Scavenge,
             ((wanted.dusk_salt + salt_to_cure - stores.salt) * mind.traits.salt_weighs) + for_nails}};
    const Need* greatest = nullptr;
    for (const Need& need : needs) {
        if (seen.can(need.chore) && (greatest == nullptr || need.lack > greatest->lack)) greatest = &need;
    }
    return greatest != nullptr ? Intent(greatest->chore) : std::nullopt;
}

}  // namespace

Command plan_day(const Mind& mind) {
    const Percept& seen = mind.seen;
    if (seen.day.village.here) return seen.day.village.place ? LeavePlace : LeaveVillage;
    if (const auto first = first_possible(seen, {{Sleep}, {FixWindow}, {Bury}, {SitWithHer}})) return *first;
    if (const auto chore = meet_greatest_need(mind)) return *chore;
    return seen.can(CheckTraps) ? CheckTraps : BeginNight;
}

}  // namespace firelight::best
