#include "firelight/rules/trade.hpp"

#include <algorithm>

#include "firelight/rules/cold.hpp"
#include "firelight/rules/fire.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

std::optional<Gear> gear_of(Command deal) {
    switch (deal) {
        case Command::BuyAxe: return Gear::Axe;
        case Command::BuyGrate: return Gear::Grate;
        case Command::BuyStove: return Gear::Stove;
        case Command::BuySnowshoes: return Gear::Snowshoes;
        case Command::BuySpear: return Gear::Spear;
        case Command::BuyCharm: return Gear::Charm;
        default: return std::nullopt;
    }
}

Person dealer_of(const State& state) {
    return state.dialogue.talk == Talk::Trader ? Person::Trader : Person::Woodcutter;
}

}  // namespace

void welcome_dealer(State& state, const Tuning& tuning, Person dealer) {
    if (dealer == Person::Trader) {
        state.door.salt_left = tuning.door.salt_per_visit;
        state.door.bundles_left = difficulty_of(state, tuning).bundles;
    }
    open_dialogue(state, dealer == Person::Trader ? Talk::Trader : Talk::Woodcutter);
}

bool in_stock(const State& state, const Tuning& tuning, Command deal) {
    if (deal == Command::BuyAxe && state.challenges[Challenge::NoAxe]) return false;  // F-CHAL-1
    if (deal == Command::BuyGrate && state.gear[Gear::Stove]) return false;
    if (deal == Command::BuyStove && state.night == 1) return false;
    if (const auto gear = gear_of(deal)) return !state.gear[*gear];
    if (deal == Command::BuySalt) return state.door.salt_left > 0;
    if (deal == Command::BuySmokedMeat) return state.door.bundles_left > 0;
    if (deal == Command::BuyIronTrap) {
        return difficulty_of(state, tuning).iron_trap && std::ranges::none_of(state.traps, &Trap::iron);
    }
    return true;
}

void close_deal(State& state, const Tuning& tuning, Command deal, Events& events) {
    events.add(EventKind::Traded, dealer_of(state), static_cast<int>(deal));
    const Goods& goods = tuning.bargains[deal].goods;
    if (goods.logs > 0) gain_logs(state, tuning, goods.logs, events);  // F-CUT-2
    gain_cooked(state, tuning, goods.cooked);
    state.stores.salt += goods.salt;

    if (const auto gear = gear_of(deal)) state.gear[*gear] = true;
    if (deal == Command::BuyStove) state.gear[Gear::Grate] = false;
    if (deal == Command::BuyGrate || deal == Command::BuyStove) {
        set_fire(state, tuning, state.hearth.level);  // F-SHOP-3
    }
    if (deal == Command::BuyIronTrap) state.traps.push_back({.iron = true});
    if (deal == Command::BuySalt) --state.door.salt_left;
    if (deal == Command::BuySmokedMeat) --state.door.bundles_left;

    // F-CUT-1: the woodcutter makes one deal. The trader waits to be dismissed.
    if (dealer_of(state) == Person::Woodcutter) dismiss_dealer(state, tuning, events);
}

// He is familiar from his next knock on (F-DOOR-4).
void dismiss_dealer(State& state, const Tuning& tuning, Events& events) {
    const Person dealer = dealer_of(state);
    state.door.let_in[dealer] = true;
    state.dialogue = {};
    swing_door(state, tuning, events);
    events.add(EventKind::Left, dealer);
}

}  // namespace firelight
