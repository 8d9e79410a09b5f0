#include "firelight/bots/evolved/habits.hpp"
#include "firelight/bots/wishes.hpp"

namespace firelight::evolved {
namespace {

using enum Command;

constexpr int kWalkersFromHour = 5;
constexpr int kFeedsAtOnLastNight = 3;
constexpr int kAxeAtUncured = 3;

// B-EVO-1
Command answer_knock(const Percept& seen) {
    if (seen.sky == Sky::BloodHour || shut_in(seen) || !seen.offers(Open)) return KeepShut;
    const DoorSeen& door = seen.door;
    bool trusted = false;
    if (seen.night == kNightsInRun) {
        if (seen.offers(Peek)) return Peek;
        trusted = door.face == Face::Person && door.flaw == Flaw::None;
    } else if (door.lantern_lit) {
        trusted = door.feet == 2;
    } else {
        trusted = seen.threat_hour < kWalkersFromHour &&
                  (door.approach == Approach::Footsteps || door.approach == Approach::Footprints);
    }
    return trusted ? Open : KeepShut;
}

Command answer_plea(const Percept& seen, const Traits& traits) {
    const bool last = seen.dialogue.line == kPleas;
    const int plenty = seen.night == kNightsInRun ? kFeedsAtOnLastNight : traits.feed_at;
    return first_possible(seen,
                          {{FeedCooked, last || seen.stores.cooked_or_cured() >= plenty}, {SendAway, last}})
        .value_or(Decline);
}

Command deal_with_woodcutter(const Percept& seen, const Traits& traits) {
    const int meat = seen.stores.meat();
    return first_possible(seen, {{BuyAxe, meat - seen.stores.cured >= kAxeAtUncured},
                                 {BuyManyLogs, meat >= traits.trade_min},
                                 {SellLogs, meat < traits.hungry_trade}})
        .value_or(Dismiss);
}

Command deal_with_trader(const Percept& seen, const Traits& traits) {
    const StoresSeen& stores = seen.stores;
    const bool rich = stores.blood >= traits.shop_blood;
    return first_possible(seen, {{BuySmokedMeat, stores.meat() < traits.meat_below},
                                 {BuyStove, rich},
                                 {BuyGrate, rich},
                                 {BuySnowshoes, rich},
                                 {BuySpear, rich},
                                 {BuyIronTrap, rich},
                                 {BuySalt, stores.salt < traits.salt_below}})
        .value_or(Dismiss);
}

}  // namespace

// B-EVO-2
Command answer(const Percept& seen, const Traits& traits) {
    switch (seen.dialogue.talk) {
        case Talk::Knock: return answer_knock(seen);
        case Talk::Woodcutter: return deal_with_woodcutter(seen, traits);
        case Talk::Trader: return deal_with_trader(seen, traits);
        case Talk::Plea: return answer_plea(seen, traits);
        case Talk::Demand: return SendAway;
        case Talk::Body: return DragBody;
        default: return Listen;
    }
}

}  // namespace firelight::evolved
