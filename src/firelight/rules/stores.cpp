#include "firelight/rules/stores.hpp"

#include <utility>

namespace firelight {
namespace {

// F-FOOD-5: the piece nearest to spoiling goes first, and cured meat last.
void take_cooked(Stores& stores) {
    if (stores.cooked.empty()) {
        --stores.cured;
    } else {
        stores.cooked.erase(0);
    }
}

void take_meat(Stores& stores) {
    if (stores.raw.empty()) {
        take_cooked(stores);
    } else {
        stores.raw.erase(0);
    }
}

// F-FOOD-3
void hang(SpoilTimes& rack, Ticks spoils_at, int pieces) {
    for (int piece = 0; piece < pieces && !rack.full(); ++piece) {
        rack.push_back(spoils_at);
        for (int i = rack.size() - 1; i > 0 && rack[i] < rack[i - 1]; --i) std::swap(rack[i], rack[i - 1]);
    }
}

Ticks spoils_at(const State& state, const Tuning& tuning, double life) {
    return state.time + to_ticks(life * difficulty_of(state, tuning).spoil);
}

bool sold_by_trader(Command command) {
    return (command >= Command::BuyGrate && command <= Command::BuySalt) || command == Command::BuyStove;
}

}  // namespace

Price price_of(const Tuning& tuning, Difficulty difficulty, Command command) {
    Price price = tuning.bargains[command].price;
    if (!sold_by_trader(command)) return price;

    // F-SHOP-2: the discount never makes a thing free.
    Price lowered = price;
    const int off = tuning.difficulties[difficulty].blood_off;
    lowered.blood = price.blood > off ? price.blood - off : 0;
    return lowered == Price{} ? price : lowered;
}

Price price_now(const State& state, const Tuning& tuning, Command command) {
    if (command == Command::FixWindow && state.window.boards > 0) return {};  // F-DAY-2
    return price_of(tuning, state.difficulty, command);
}

Refusal lack_for(const Stores& stores, const Price& price) {
    const int cooked = stores.cooked.size() + stores.cured;
    if (stores.pile < price.wood) return Refusal::NoWood;
    if (stores.blood < price.blood) return Refusal::NoBlood;
    if (stores.salt < price.salt) return Refusal::NoSalt;
    if (stores.fur < price.fur) return Refusal::NoFur;
    if (cooked < price.cooked) return Refusal::NoCookedMeat;
    if (stores.raw.size() + cooked < price.meat + price.cooked) return Refusal::NoMeat;
    return Refusal::None;
}

void pay(Stores& stores, const Price& price) {
    stores.pile -= price.wood;  // F-WOOD-1: never from the shed.
    stores.blood -= price.blood;
    stores.salt -= price.salt;
    stores.fur -= price.fur;
    for (int piece = 0; piece < price.cooked; ++piece) take_cooked(stores);
    for (int piece = 0; piece < price.meat; ++piece) take_meat(stores);
}

void gain_raw(State& state, const Tuning& tuning, int pieces) {
    hang(state.stores.raw, spoils_at(state, tuning, tuning.food.raw_life), pieces);
}

void gain_cooked(State& state, const Tuning& tuning, int pieces) {
    hang(state.stores.cooked, spoils_at(state, tuning, tuning.food.cooked_life), pieces);
}

}  // namespace firelight
