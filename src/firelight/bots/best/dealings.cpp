// How the best bot answers the door, the dealers and the stranger.

#include "firelight/bots/best/mind.hpp"
#include "firelight/bots/wishes.hpp"

namespace firelight::best {
namespace {

using enum Command;

bool walked_up(const Percept& seen) {
    return seen.door.approach == Approach::Footsteps || seen.door.approach == Approach::Footprints;
}

bool walkers_abroad(const Percept& seen) {
    return is_bloody(seen.sky) || seen.threat_hour >= kLore.door.walkers_from || seen.body.days_awake >= 2;
}

// A blood knocker may still be there after 4, so from 3 on nobody is answered.
bool door_is_death(const Percept& seen) { return is_bloody(seen.sky) && seen.time >= kBloodHourBegins; }

bool may_still_come(const Notes& notes, Person who) {
    if (who == Person::Stranger) return !notes.heard_stranger;
    return notes.visits[who] < (who == Person::Woodcutter ? kLore.door.woodcutter_knocks : 1);
}

// Doorway salt makes any doubt harmless, for far less than the lantern or the slot.
bool opens(const Mind& mind) {
    const Percept& seen = mind.seen;
    const Person who = seen.dialogue.who;
    if (!seen.can(Open) || door_is_death(seen) || !walked_up(seen) || !may_still_come(mind.notes, who))
        return false;
    if (who == Person::Stranger) return seen.night == 1 && mind.traits.welcomes_her > 0;
    if (seen.door.feet > 0 && !is_bloody(seen.sky)) return seen.door.feet == 2;
    if (!walkers_abroad(seen) || seen.gear[Gear::DoorSalt]) return true;
    // No mimic has the trader's voice on the first night.
    if (who == Person::Trader && seen.night == 1) return true;
    return spare_meat(seen) < mind.traits.risks_door_under && seen.stores.pile > logs_for(SellLogs);
}

// Whether paying so much meat leaves at least `spare`, and a meal if one is nearly due.
bool can_spare(const Percept& seen, int meat, double spare) {
    const bool meal_left = seen.stores.meat() + seen.hearth.cooking > meat;
    return spare_meat(seen) - meat >= spare && (meal_left || seen.body.band == HungerBand::Fed);
}

bool wants_logs(const Mind& mind, Command deal) {
    const Bargain& bargain = kLore.bargains[deal];
    const bool needed = all_logs(mind.seen) < mind.tonight.enough || mind.spare_logs() < 0;
    return needed && !mind.seen.overfilling.contains(deal) &&
           (can_spare(mind.seen, bargain.price.meat, mind.traits.logs_at) ||
            (mind.spare_logs() < 0 && can_spare(mind.seen, bargain.price.meat, mind.traits.axe_at)));
}

Intent deal_with_woodcutter(const Mind& mind) {
    const Percept& seen = mind.seen;
    const bool sells =
        mind.spare_logs() >= logs_for(SellLogs) && spare_meat(seen) < mind.traits.sells_logs_under;
    const int axe = kLore.bargains[BuyAxe].price.meat;
    return first_possible(seen,
                          {{BuyAxe, seen.night < kNightsInRun && can_spare(seen, axe, mind.traits.axe_at)},
                           {BuyManyLogs, wants_logs(mind, BuyManyLogs)},
                           {BuyFewLogs, wants_logs(mind, BuyFewLogs)},
                           {SellLogs, sells}});
}

Intent deal_with_trader(const Mind& mind) {
    const Percept& seen = mind.seen;
    const Traits& traits = mind.traits;
    const auto affords = [&](Command gear, double spare) {
        return seen.night < kNightsInRun && can_spare(seen, kLore.bargains[gear].price.cooked, spare);
    };
    const bool logs_left = mind.spare_logs() + mind.tonight.reserve > logs_for(BuySmokedMeat);
    return first_possible(seen, {{BuySmokedMeat, logs_left && spare_meat(seen) < traits.smoked_under},
                                 {BuySalt, seen.stores.salt < traits.salt_first},
                                 {BuySnowshoes, affords(BuySnowshoes, traits.snowshoes_at)},
                                 {BuyGrate, affords(BuyGrate, traits.grate_at)},
                                 {BuyIronTrap, traits.iron_trap > 0 && seen.night < kNightsInRun},
                                 {BuySalt},
                                 {BuySpear, seen.stores.blood >= traits.spear_at}});
}

// She is fed at her last plea, unless the night will end before she does.
Command answer_plea(const Mind& mind) {
    const Percept& seen = mind.seen;
    const StrangerTuning& her = kLore.stranger;
    const Ticks she_lasts =
        core::to_ticks((1 - (her.pleas.back() / kMeterFull)) * her.starves_in) - kBotPeriod;
    const Ticks must_last = (is_bloody(seen.sky) ? kSwarmComes : kNightLength) - seen.time;
    if (seen.dialogue.line < kPleas || must_last < she_lasts) return Decline;
    return seen.can(FeedCooked) && can_spare(seen, 1, mind.tonight.feeds_at) ? FeedCooked : SendAway;
}

}  // namespace

bool hopes_for_caller(const Mind& mind) {
    const Percept& seen = mind.seen;
    return walked_up(seen) && walkers_abroad(seen) && !door_is_death(seen) &&
           !seen.challenges[Challenge::NoVisitors];
}

Command answer(const Mind& mind) {
    const Percept& seen = mind.seen;
    switch (seen.dialogue.talk) {
        case Talk::Knock: return opens(mind) ? Open : KeepShut;
        case Talk::Woodcutter: return deal_with_woodcutter(mind).value_or(Dismiss);
        case Talk::Trader: return deal_with_trader(mind).value_or(Dismiss);
        case Talk::Plea: return answer_plea(mind);
        case Talk::Demand: return SendAway;
        case Talk::Body: return seen.can(WatchBody) ? WatchBody : DragBody;
        default: return Listen;
    }
}

}  // namespace firelight::best
