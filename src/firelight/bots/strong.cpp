#include "firelight/bots/strong.hpp"

#include "firelight/bots/later_habits.hpp"

namespace firelight {
namespace {

using enum Command;

constexpr core::Span kRunsAfter{.low = 0.5, .high = 2};
constexpr core::Span kBurnsAfter{.low = 0.1, .high = 0.45};
constexpr double kMisreadsFootsteps = 0.05;

constexpr double kComesInAtCold = 60;
constexpr double kEatsCookedAt = 60;
constexpr double kEatsRawAt = 88;
constexpr Ticks kBoardsFrom = core::to_ticks(50);

// Logs on the pile.
constexpr int kBoardsAt = 9;
constexpr int kLanternAt = 10;
constexpr int kBuysWoodUnder = 10;
constexpr int kPlenty = 12;
constexpr int kGathersUnder = 16;
constexpr int kSellsWoodAt = 18;
constexpr int kShedAt = 25;
constexpr int kGathersUnderWithShed = 40;
// From night 2. A load with the axe still fits.
constexpr int kLaterGathersUnder = 19;
constexpr int kLaterShedAt = 18;
constexpr int kLaterGathersUnderWithShed = 68;

// Pieces of meat.
constexpr int kShortOfMeatUnder = 2;
constexpr int kSpareMeatAt = 3;
constexpr int kBuysAxeAt = 4;

bool wants_to_eat(const Percept& seen) {
    return seen.body.hunger >= (seen.stores.cooked_or_cured() > 0 ? kEatsCookedAt : kEatsRawAt);
}

bool wants_boards(const Percept& seen) {
    return seen.window.phase == WindowPhase::Climb ||
           (seen.time >= kBoardsFrom && seen.stores.pile >= kBoardsAt);
}

bool wants_trap(const Percept& seen) {
    return seen.traps.size() < 2 || (seen.window.boards > 0 && seen.stores.pile >= kPlenty);
}

bool wants_trip(const Percept& seen) {
    const StoresSeen& stores = seen.stores;
    const int with_shed = seen.night == 1 ? kGathersUnderWithShed : kLaterGathersUnderWithShed;
    const int without = seen.night == 1 ? kGathersUnder : kLaterGathersUnder;
    const int enough = seen.gear[Gear::Shed] ? with_shed : without;
    const bool short_of_meat = stores.meat() + seen.hearth.cooking < kShortOfMeatUnder;
    const int logs = stores.pile + stores.shed_logs;
    return logs < enough || (short_of_meat && !seen.traps.empty() && seen.night == 1);
}

// Work on the shed is long enough for the cabin to need its keeper back.
bool needed_inside(const Percept& seen) {
    return seen.window.phase != WindowPhase::Idle || seen.hearth.level <= kFireSmoldering ||
           seen.hearth.blaze.running() || seen.stores.pile < kLanternAt ||
           seen.hatch.phase > HatchPhase::Idle || seen.body.cold >= kComesInAtCold;
}

std::optional<Command> deal(const Percept& seen) {
    const StoresSeen& stores = seen.stores;
    return first_possible(seen, {{BuyAxe, seen.night > 1 && stores.meat() >= kBuysAxeAt},
                                 {BuyFewLogs, stores.meat() >= kSpareMeatAt && stores.pile < kBuysWoodUnder},
                                 {SellLogs, stores.meat() < kShortOfMeatUnder && stores.pile >= kSellsWoodAt},
                                 {BuyStove},
                                 {BuyGrate},
                                 {BuySpear},
                                 {BuySnowshoes},
                                 {BuySalt, seen.night > 1}});
}

}  // namespace

StrongBot::StrongBot(std::uint64_t seed)
    : random_(core::Random::seeded(core::mix(seed, core::hash_bytes("strong")))) {}

void StrongBot::hear(const Event& event, Ticks /*tick*/) {
    if (event.kind == EventKind::Howl) heard_howl_ = true;
    if (event.kind == EventKind::FallingHowl || event.kind == EventKind::DayBroke) heard_howl_ = false;
}

bool StrongBot::hunter_near(const Percept& seen) const {
    return seen.treeline.clarity < 1 ? heard_howl_ : seen.treeline.eyes;
}

std::optional<Command> StrongBot::decide(const Percept& seen) {
    if (seen.phase == Phase::Day) return plan_day(seen);
    notice(seen);
    if (seen.body.doze.running()) return std::nullopt;
    if (seen.talking()) return answer(seen);
    if (seen.outside()) return first_possible(seen, {{RunBack, should_run_back(seen)}});
    return keep_house(seen);
}

// Each threat draws one delay as it appears.
void StrongBot::notice(const Percept& seen) {
    if (!hunter_near(seen)) {
        runs_at_.reset();
    } else if (!runs_at_) {
        // The wait for this turn has already taken part of the delay.
        runs_at_ = seen.time + core::to_ticks(random_.within(kRunsAfter)) - kBotPeriod;
    }
    const auto await = [&](bool threatened, std::optional<double>& share) {
        if (!threatened) {
            share.reset();
        } else if (!share) {
            share = random_.within(kBurnsAfter);
        }
    };
    await(seen.window.phase == WindowPhase::Pull, burns_at_);
    await(seen.hatch.phase == HatchPhase::Lift, slams_at_);
}

Command StrongBot::answer(const Percept& seen) {
    switch (seen.dialogue.talk) {
        case Talk::Knock:
            if (is_bloody(seen.sky)) return answer_under_blood_moon(seen);
            return trusts_caller(seen) && seen.offers(Open) ? Open : KeepShut;
        case Talk::Plea: return seen.dialogue.line == kPleas && seen.can(FeedCooked) ? FeedCooked : Decline;
        case Talk::Demand: return SendAway;
        case Talk::Body: return seen.can(WatchBody) ? WatchBody : DragBody;
        case Talk::Lesson:
        case Talk::Story: return Listen;
        default: return deal(seen).value_or(Dismiss);
    }
}

bool StrongBot::trusts_caller(const Percept& seen) {
    if (seen.dialogue.who == Person::Stranger) {
        if (heard_stranger_ || seen.night > 1) return false;  // There is only one of her.
        heard_stranger_ = true;
    }
    if (seen.door.feet > 0) return seen.door.feet == 2;
    const bool walked =
        seen.door.approach == Approach::Footsteps || seen.door.approach == Approach::Footprints;
    return walked != random_.chance(kMisreadsFootsteps);
}

bool StrongBot::should_run_back(const Percept& seen) const {
    return (runs_at_ && seen.time >= *runs_at_) || (seen.trip.errand == Errand::Shed && needed_inside(seen));
}

std::optional<Command> StrongBot::keep_house(const Percept& seen) const {
    const int pile = seen.stores.pile;
    const int fire = seen.hearth.level;
    const bool leaning = seen.hearth.lean.running();
    const bool safe_outside =
        !hunter_near(seen) && seen.window.phase == WindowPhase::Idle && weather_allows_trip(seen);
    if (const auto defence = defend(seen)) return defence;
    const std::initializer_list<Wish> by_urgency{
        {Burn, burns_at_ && seen.window.timer.progress() >= *burns_at_},
        {Slam, slams_at_ && seen.hatch.timer.progress() >= *slams_at_},
        {Douse},
        {BuildBoards, wants_boards(seen)},
        {Stoke, fire <= kFireFlickering || (fire == kFireBurning && pile > kPlenty) || leaning},
        {DragBody, !hunter_near(seen)},
        {Cook},
        {Eat, wants_to_eat(seen)},
        {SaltDoorway},
        {SaltSill},
        {Cure},
        {BuildTrap, wants_trap(seen) && (seen.night == 1 || pile >= kPlenty || seen.traps.empty())},
        {BuildLantern, pile >= kLanternAt},
    };
    if (const auto chore = first_possible(seen, by_urgency)) return chore;
    if (const auto fitting = fit_out(seen)) return fitting;
    if (!safe_outside) return std::nullopt;
    return first_possible(
        seen, {{BuildShed, pile >= (seen.night == 1 ? kShedAt : kLaterShedAt) && !is_wintry(seen.sky) &&
                               seen.night < kNightsInRun && !needed_inside(seen)},
               {Gather, wants_trip(seen)}});
}

}  // namespace firelight
