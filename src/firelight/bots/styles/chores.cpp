#include "firelight/bots/styles/chores.hpp"

#include "firelight/bots/styles/later_nights.hpp"
#include "firelight/bots/wishes.hpp"

namespace firelight::styles {
namespace {

using enum Command;

constexpr double kComesInAtCold = 60;
constexpr int kLanternBlood = 4;
constexpr int kHunterFrom = 1;

// Logs on the pile.
constexpr int kTrapCost = 6;
constexpr int kLeavesShedUnder = 10;
constexpr int kBuysWoodUnder = 10;
constexpr int kSellsWoodAt = 18;
constexpr int kLoadFitsUpTo = 20;

// Pieces of meat.
constexpr int kSellsWoodUnder = 2;
constexpr int kBuysWoodAt = 3;

int food_of(const Percept& seen) { return seen.stores.meat() + seen.hearth.cooking; }

bool famished(const Percept& seen, const TripHabits& trips) {
    return seen.body.hunger > trips.famished_over && food_of(seen) == 0;
}

bool plans_lantern(const Percept& seen, const Habits& habits) {
    return habits.gathers_for_lantern && seen.offers(BuildLantern);
}

bool wants_boards(const Percept& seen, const BoardHabits& boards) {
    return (boards.as_she_climbs && seen.window.phase == WindowPhase::Climb) ||
           (seen.time >= boards.from && seen.stores.pile >= boards.at);
}

bool wants_stoke(const Percept& seen, const Habits& habits) {
    const int fire = seen.hearth.level;
    return fire <= kFireFlickering || (fire == kFireBurning && seen.stores.pile > habits.stokes_high_over) ||
           (habits.seasoned && seen.hearth.lean.running());
}

bool wants_to_eat(const Percept& seen, const FoodHabits& food) {
    return seen.body.hunger >= (seen.stores.cooked_or_cured() > 0 ? food.eats_cooked_at : food.eats_raw_at);
}

bool wants_trap(const Percept& seen, const Habits& habits) {
    const int set = seen.traps.size();
    const int pile = seen.stores.pile;
    // Once the hunter is abroad, the pile must last through its stay.
    if (seen.threat_hour >= kHunterFrom && pile < kTrapCost + habits.traps.keeps_logs) return false;
    return set < habits.traps.at_once || (seen.window.boards > 0 && pile >= habits.traps.third_at) ||
           (set == 0 && famished(seen, habits.trips)) ||
           (set < habits.traps.for_lantern && plans_lantern(seen, habits) &&
            seen.stores.blood < kLanternBlood);
}

bool wants_wood_trip(const Percept& seen, const Habits& habits, const TripHabits& trips) {
    const StoresSeen& stores = seen.stores;
    const int enough = seen.gear[Gear::Shed] ? trips.under_logs_with_shed : trips.under_logs;
    const bool for_boards =
        habits.boards.gathers_for && seen.window.boards == 0 && stores.pile < habits.boards.at;
    const bool for_lantern =
        plans_lantern(seen, habits) && (stores.pile < habits.builds.lantern_at ||
                                        (stores.blood < kLanternBlood && stores.pile <= kLoadFitsUpTo));
    return stores.pile + stores.shed_logs < enough || famished(seen, trips) || for_boards || for_lantern ||
           (food_of(seen) < trips.under_meat && !seen.traps.empty());
}

bool something_stirs(const Percept& seen) {
    return seen.window.phase != WindowPhase::Idle || seen.hatch.phase > HatchPhase::Idle;
}

}  // namespace

std::optional<Command> keep_house(const Percept& seen, const Habits& habits) {
    const int pile = seen.stores.pile;
    const bool seasoned = habits.seasoned;
    if (const auto defence = seasoned ? keep_them_out(seen) : std::nullopt) return defence;
    const std::initializer_list<Wish> by_urgency{
        {Douse, seasoned},
        {BuildBoards, wants_boards(seen, habits.boards)},
        {Stoke, wants_stoke(seen, habits)},
        {Cook, seen.stores.raw.size() >= habits.food.cooks_at},
        {Eat, wants_to_eat(seen, habits.food)},
        {SaltDoorway, habits.salts_doorway},
        {SaltSill, seasoned},
        {Cure, seasoned},
        {BuildBeam, pile >= habits.builds.beam_at},
        {BuildTrap, wants_trap(seen, habits)},
        {BuildLantern, pile >= habits.builds.lantern_at},
        {SewCoat, seasoned},
        {BuildDryingRack, pile >= habits.builds.rack_at && is_wintry(seen.sky)},
    };
    return first_possible(seen, by_urgency);
}

std::optional<Command> plan_trip(const Percept& seen, const Habits& habits) {
    if (seen.body.cold > habits.goes_out_to_cold) return std::nullopt;
    if (habits.seasoned && (something_stirs(seen) || !later_nights_allow_trip(seen))) return std::nullopt;
    const bool idling = seen.hour >= habits.idling.from_hour;
    return first_possible(
        seen, {{BuildShed, !idling && seen.stores.pile >= habits.builds.shed_at && !needed_inside(seen) &&
                               seen.night < kNightsInRun},
               {Gather, wants_wood_trip(seen, habits, idling ? habits.idling.trips : habits.trips)}});
}

bool needed_inside(const Percept& seen) {
    return something_stirs(seen) || seen.hearth.level <= kFireSmoldering || seen.hearth.blaze.running() ||
           seen.stores.pile < kLeavesShedUnder || seen.body.cold >= kComesInAtCold;
}

Command deal(const Percept& seen) {
    const StoresSeen& stores = seen.stores;
    return first_possible(seen, {{BuyFewLogs, stores.meat() >= kBuysWoodAt && stores.pile < kBuysWoodUnder},
                                 {SellLogs, stores.meat() < kSellsWoodUnder && stores.pile >= kSellsWoodAt},
                                 {BuyGrate},
                                 {BuySpear},
                                 {BuySnowshoes}})
        .value_or(Dismiss);
}

}  // namespace firelight::styles
