// What the best bot builds, and how it keeps things out.

#include "firelight/bots/best/mind.hpp"
#include "firelight/bots/wishes.hpp"

namespace firelight::best {
namespace {

using enum Command;

// From here it saves for the last hour, and from there it closes the ways in.
constexpr Ticks kSavesForSwarm = kSwarmComes - core::to_ticks(75);
constexpr Ticks kShutsUp = kSwarmComes - core::to_ticks(12);
constexpr int kLogsForLastHour = 6;

bool swarm_within(const Percept& seen, Ticks from) { return is_bloody(seen.sky) && seen.time >= from; }

int logs_owed(const Mind& mind) {
    const Percept& seen = mind.seen;
    int logs = 0;
    if (seen.window.boards == 0 &&
        (seen.night > 1 || core::to_seconds(seen.time) >= mind.traits.saves_for_boards))
        logs += logs_for(BuildBoards);
    if (!swarm_within(seen, kSavesForSwarm)) return logs;
    if (!seen.gear[Gear::Beam]) logs += logs_for(BuildBeam);
    if (seen.offers(PlankCabinet)) logs += logs_for(PlankCabinet);
    return logs + kLogsForLastHour;
}

// A burn at the last moment keeps her away longest, but keeps the bot in.
bool burns_now(const Mind& mind) {
    return !mind.hunter_near() || window_holds(mind.seen, mind.notes.nails_held) <= 2 * kBotPeriod;
}

Intent evict(const Mind& mind) {
    const Percept& seen = mind.seen;
    if (seen.goblins.empty()) return std::nullopt;
    const bool crowded = seen.goblins.size() == kMostGoblins - 1;
    const bool throws = crowded || seen.stores.salt >= mind.traits.evicts_at;
    return first_possible(seen, {{Swat},
                                 {kSaltThrows[seen.goblins[0].corner], throws},
                                 {PlankCabinet, crowded},
                                 {SaltCabinet, crowded}});
}

bool wants_trap(const Mind& mind) {
    const Percept& seen = mind.seen;
    if (!seen.can(BuildTrap) || core::to_seconds(until_dawn(seen)) < mind.traits.last_trap) return false;
    const int left = mind.spare_logs() - logs_for(BuildTrap);
    const int traps = seen.traps.size();
    return (traps < mind.tonight.fed_traps && left >= mind.tonight.fed_trap_logs) ||
           (traps < mind.tonight.hungry_traps && left >= 0 && mind.short_of_meat());
}

Intent sew(const Percept& seen) {
    if (!is_wintry(seen.sky) || seen.stores.fur == 0) return std::nullopt;
    return first_possible(seen, {{SewCoat}, {SewHat}, {SewSocks}, {SewTrousers}});
}

}  // namespace

int Mind::spare_logs() const {
    return seen.stores.pile - static_cast<int>(tonight.reserve) - logs_owed(*this);
}

Intent defend(const Mind& mind) {
    const Percept& seen = mind.seen;
    const bool shut_up = swarm_within(seen, kShutsUp);
    const bool she_comes = seen.window.phase == WindowPhase::Warn || seen.window.phase == WindowPhase::Climb;
    const bool heaped = seen.stores.pile + heaviest_load(seen) > kLore.wood.pile_limit;
    if (const auto urgent = first_possible(seen, {{Burn, seen.can(Burn) && burns_now(mind)},
                                                  {Slam},
                                                  {Douse},
                                                  {BuildBoards, she_comes || shut_up || heaped},
                                                  {BuildBeam, shut_up},
                                                  {PlankCabinet, shut_up},
                                                  {DragBody, !mind.hunter_near()},
                                                  {SaltFlare}}))
        return urgent;
    return evict(mind);
}

Intent build(const Mind& mind) {
    const Percept& seen = mind.seen;
    const int salt = seen.stores.salt;
    const bool goblins_follow = seen.night >= 4 && !mind.hunter_near() && salt >= mind.traits.goblin_salt_at;
    const bool cabinet_needed = seen.stores.shed_logs > 2 * logs_for(PlankCabinet) &&
                                seen.goblins.size() < 2 && seen.stores.pile < mind.traits.low_wood &&
                                !swarm_within(seen, kShutsUp);
    if (const auto work = first_possible(
            seen,
            {{SaltDoorway, goblins_follow || (salt >= mind.traits.door_salt_at && hopes_for_caller(mind))},
             {RemovePlank, cabinet_needed},
             {BuildTrap, !mind.hunter_near() && wants_trap(mind)},
             {SaltTrap, salt > mind.tonight.salt_kept}}))
        return work;
    return sew(seen);
}

}  // namespace firelight::best
