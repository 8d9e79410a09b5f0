// How the best bot keeps the fire and itself fed.

#include "firelight/bots/best/mind.hpp"
#include "firelight/bots/wishes.hpp"

namespace firelight::best {
namespace {

using enum Command;

constexpr double kLastBite = 97;
constexpr double kBearsDread = 55;

// Stoking also restarts the burn timer, so a log put on just before the fire would sink lasts twice as long
// as one put on just after.
bool wants_log(const Mind& mind, Ticks away) {
    const Percept& seen = mind.seen;
    const HearthSeen& hearth = seen.hearth;
    if (hearth.lean.running() || fire_lasts(seen) <= away + kBotPeriod) return true;
    // The last log is for the woman.
    if (seen.stores.pile == 1 && seen.window.boards > 0) return false;
    if (hearth.level == kFireSmoldering && seen.body.dread > kBearsDread) return true;
    if (hearth.level == kFireRoaring || hearth.burn.left > away) return false;
    const double share = hearth.level == kFireBurning ? mind.tonight.stokes_high : mind.tonight.stokes_low;
    return hearth.burn.left <= share * hearth.burn.length;
}

bool about_to_spoil(const Pieces& pieces, Ticks away) {
    return !pieces.empty() && pieces[0] <= away + kBotPeriod;
}

bool wants_meal(const Mind& mind, Ticks away) {
    const Percept& seen = mind.seen;
    const StoresSeen& stores = seen.stores;
    const double hunger = seen.body.hunger;
    if (stores.cooked_or_cured() == 0) return hunger >= kLastBite;
    if (about_to_spoil(stores.cooked, away)) return true;
    if (hunger < (stores.cooked.empty() ? mind.traits.eats_cured : mind.traits.eats_fresh)) return false;
    return hunger >= kLastBite || hunger_in(seen, until_dawn(seen)) >= kLastBite;
}

}  // namespace

// Meat is cured only as it is about to spoil, or to meet the dawn, so no salt goes on what it eats fresh.
Intent tend(const Mind& mind, Ticks away) {
    const Percept& seen = mind.seen;
    const bool last_turn = until_dawn(seen) <= away + kBotPeriod;
    return first_possible(
        seen, {{Stoke, seen.can(Stoke) && wants_log(mind, away)},
               {Cure, last_turn || about_to_spoil(seen.stores.cooked, away)},
               {Eat, seen.can(Eat) && wants_meal(mind, away)},
               {Cook, seen.stores.cooked_or_cured() > 0 ||
                          hunger_in(seen, core::to_ticks(kLore.food.cook_time + 1)) < kLastBite}});
}

}  // namespace firelight::best
