#include <algorithm>
#include <limits>
#include <optional>

#include "candles/bots/outlook.hpp"
#include "candles/rules/house/geometry.hpp"

namespace candles::bots {
namespace {

constexpr double kCalmsBeyond = 2;  // Metres past the distance at which it flees.
constexpr double kAtItsHeels = 3;

bool breaking_out(const Bot& bot, const Outlook& now) { return now.seen.clock < bot.breaks_out_until; }

// C-BOT-6.
double flee_distance(const Bot& bot, const Outlook& now) {
    constexpr Ticks kPatience = to_ticks(40);
    constexpr double kBolder = 0.7;
    return bot.habits.flees_within * (now.seen.clock - bot.scored_at > kPatience ? kBolder : 1);
}

void weigh_threat(Bot& bot, const Outlook& now) {
    const double limit = flee_distance(bot, now) + (bot.scare.on ? kCalmsBeyond : 0);
    const bool threatened = now.monster.awake && now.monster_walk(now.here()) <= limit;
    if (threatened && !bot.scare.on) {
        bot.scare.would_hide = bot.random.chance(bot.habits.hides);
        bot.scare.rash = bot.random.chance(1 - bot.kind.skill);
    }
    bot.scare.on = threatened;
}

void set_plan(Bot& bot, const Outlook& now, Plan plan) {
    const bool goes_on = plan.aim == bot.plan.aim && plan.subject == bot.plan.subject;
    plan.began_at = goes_on ? bot.plan.began_at : now.seen.clock;
    plan.made_at = now.seen.clock;
    for (const Cell cell : plan.way) {
        if (const int door = now.house().door_at(centre_of(cell)); door != kNone)
            plan.doors |= door_bit(door);
    }
    bot.plan = plan;
}

Plan walk_to(const Outlook& now, Aim aim, int subject, Vec2 target) {
    constexpr int kLooksAhead = 5;
    Plan plan{.aim = aim, .subject = subject, .target = target};
    const Cell goal = cell_of(target);
    Cell at = cell_of(now.here());
    while (at != goal && plan.way.size() < kLooksAhead) {
        at = now.atlas.next_step(Walker::Kid, at, goal);
        plan.way.push_back(at);
    }
    return plan;
}

Plan run_to(Aim aim, const Refuge& refuge) { return {.aim = aim, .target = refuge.place, .way = refuge.way}; }

bool stays_hidden(const Bot& bot, const Outlook& now) {
    constexpr Ticks kAtLeast = to_ticks(3);
    constexpr double kClearBeyond = 10;
    if (!now.seen.kid.hidden() || breaking_out(bot, now)) return false;
    return now.seen.kid.hidden_for < kAtLeast || now.monster_walk(now.here()) < kClearBeyond;
}

// It keeps out of the way until the tool has passed, unless the monster comes.
std::optional<Plan> dodge(const Bot& bot, const Outlook& now) {
    constexpr double kFromHand = 2.6;
    constexpr double kFromLight = 3.2;
    const Percept& seen = now.seen;
    const bool hand = seen.hand.phase == HandPhase::Shadow || seen.hand.phase == HandPhase::Down;
    if (!hand && seen.light.phase == LightPhase::Idle) return std::nullopt;
    const Patch danger = hand ? Patch{seen.hand.place, kFromHand} : Patch{seen.light.place, kFromLight};

    const bool exposed = !seen.covered && within(now.here(), danger.centre, danger.radius);
    const bool waits = bot.plan.aim == Aim::Dodge && !bot.scare.on;
    const bool worse_comes = bot.scare.on && now.monster.chases && !hand;
    if ((!exposed && !waits) || worse_comes) return std::nullopt;
    return run_to(Aim::Dodge, refuge_from_tool(now, danger));
}

// The monster is told of a hide that it saw, so only a rash kid hides in a chase.
std::optional<Plan> make_for_wardrobe(const Bot& bot, const Outlook& now) {
    constexpr double kWithin = 5;
    constexpr double kHeadStart = 2;
    if (!bot.scare.would_hide || (now.monster.chases && !bot.scare.rash)) return std::nullopt;
    for (int id = 0; id < kWardrobeCount; ++id) {
        const Vec2 front = now.house().wardrobes[id].front;
        const double walk = now.own_walk(front);
        if (walk <= kWithin && walk + kHeadStart <= now.monster_walk(front))
            return walk_to(now, Aim::Wardrobe, id, front);
    }
    return std::nullopt;
}

bool just_lured(const Bot& bot, const Outlook& now) {
    constexpr Ticks kBetweenLures = to_ticks(6);
    return now.seen.clock - bot.lured_at < kBetweenLures;
}

std::optional<Plan> lure(Bot& bot, const Outlook& now) {
    constexpr core::Span kMonsterAway{3, 11};
    constexpr double kRoomToFly = 3;
    const Percept& seen = now.seen;
    if (!bot.habits.lures || seen.kid.toy == kNone || seen.covered || seen.kid.blowing != kNone ||
        !now.monster.awake || now.monster.chases || just_lured(bot, now)) {
        return std::nullopt;
    }
    const double apart = distance(now.here(), now.monster.position);
    if (apart < kMonsterAway.low || apart > kMonsterAway.high) return std::nullopt;

    // Of the two sides, first the one that it is not walking to.
    const Vec2 toward = (now.monster.position - now.here()) / apart;
    const Vec2 left{toward.z, -toward.x};
    const Vec2 behind = dot(left, seen.kid.velocity) > 0 ? -left : left;
    for (const Vec2 side : {behind, -behind}) {
        if (!clear_line(now.house(), seen.doors.shut, Stops::Toy, now.here(), now.here() + side * kRoomToFly))
            continue;
        bot.lured_at = seen.clock;
        return Plan{.aim = Aim::Lure, .target = side};
    }
    return std::nullopt;
}

bool still_turning_to_throw(const Bot& bot, const Outlook& now) {
    constexpr Ticks kGivesUp = to_ticks(0.6);
    return bot.plan.aim == Aim::Lure && now.seen.kid.toy != kNone &&
           now.seen.clock - bot.plan.began_at < kGivesUp;
}

// C-BOT-5. With one candle left, every kid is greedy.
bool keeps_blowing(const Bot& bot, const Outlook& now) {
    constexpr double kWorthFinishing = 0.4;
    const int candle = now.seen.kid.blowing;
    return (bot.kind.style == Style::Greedy || now.seen.lit == 1) && candle != kNone &&
           now.seen.candles[candle].progress > kWorthFinishing && now.monster_walk(now.here()) > kAtItsHeels;
}

bool must_flee(const Bot& bot, const Outlook& now) {
    if (!bot.scare.on || keeps_blowing(bot, now)) return false;
    return !breaking_out(bot, now) || now.monster.chases || now.monster_walk(now.here()) <= kAtItsHeels;
}

// C-BOT-5. A walk that leads past the monster counts as longer, and the candle in hand as nearer.
Plan go_for_candle(const Bot& bot, const Outlook& now) {
    constexpr double kGuardedWithin = 10;
    constexpr double kGuardedWeight = 1.5;
    constexpr double kWideBerth = 6;
    constexpr double kPassingWeight = 4;
    constexpr double kLoyalty = 2;
    const double to_monster = now.atlas.walk(Walker::Kid, now.here(), now.monster.position);
    int best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (int id = 0; id < kCandleCount; ++id) {
        if (!now.seen.candles[id].lit) continue;
        const Vec2 flame = now.house().candles[id];
        const double walk = now.own_walk(flame);
        const double detour = to_monster + now.atlas.walk(Walker::Kid, now.monster.position, flame) - walk;
        double cost = walk + (kPassingWeight * std::max(kWideBerth - detour, 0.0));
        if (bot.kind.style != Style::Greedy)
            cost += kGuardedWeight * std::max(kGuardedWithin - now.monster_walk(flame), 0.0);
        if (bot.plan.aim == Aim::Candle && bot.plan.subject == id) cost -= kLoyalty;
        if (cost >= least) continue;
        least = cost;
        best = id;
    }
    return walk_to(now, Aim::Candle, best, now.house().candles[best]);
}

// One that lures needs something to throw.
std::optional<Plan> fetch_toy(const Bot& bot, const Outlook& now) {
    constexpr double kWithin = 3;
    const Kid& kid = now.seen.kid;
    if (!bot.habits.lures || kid.toy != kNone || kid.blowing != kNone || just_lured(bot, now))
        return std::nullopt;
    for (int id = 0; id < kToyCount; ++id) {
        const Toy& toy = now.seen.toys[id];
        if (toy.phase != ToyPhase::Resting || !within(now.here(), toy.position, kWithin) ||
            now.own_walk(toy.position) > kWithin) {
            continue;
        }
        return walk_to(now, Aim::Toy, id, toy.position);
    }
    return std::nullopt;
}

Plan choose_errand(Bot& bot, const Outlook& now) {
    if (!bot.scare.on) {
        if (on_side_trip(bot, now)) return walk_to(now, Aim::Trip, bot.trip.subject, bot.trip.place);
        if (const auto plan = fetch_toy(bot, now)) return *plan;
    }
    return go_for_candle(bot, now);
}

// A crack makes the monster's walk to the kid long, even while it waits at the far mouth.
bool leads_to_monster(const Way& way, const Outlook& now) {
    return now.monster.awake && std::ranges::any_of(way, [&](Cell cell) {
               return now.monster_walk(centre_of(cell)) < kAtItsHeels;
           });
}

Plan flee(const Bot& bot, const Outlook& now) {
    const double well_away = flee_distance(bot, now) + kCalmsBeyond + 1;
    return run_to(Aim::Flee,
                  refuge_from_monster(now, well_away, bot.habits.crawl_bonus, !breaking_out(bot, now)));
}

Plan choose_plan(Bot& bot, const Outlook& now) {
    if (stays_hidden(bot, now)) return {.aim = Aim::StayHidden};
    if (const auto plan = dodge(bot, now)) return *plan;
    const bool flees = must_flee(bot, now);
    const bool may_hide = flees && !breaking_out(bot, now);
    if (const auto plan = may_hide ? make_for_wardrobe(bot, now) : std::nullopt) return *plan;
    if (still_turning_to_throw(bot, now)) return bot.plan;
    if (const auto plan = lure(bot, now)) return *plan;
    if (flees) return flee(bot, now);
    const Plan errand = choose_errand(bot, now);
    return leads_to_monster(errand.way, now) ? flee(bot, now) : errand;
}

}  // namespace

void take_stock(Bot& bot, const Outlook& now) {
    constexpr Ticks kBreaksOutFor = to_ticks(4);
    const Percept& seen = now.seen;
    if (seen.lit != bot.lit) {
        bot.lit = seen.lit;
        bot.scored_at = seen.clock;
        bot.plan.made_at = kLongAgo;
    }

    // C-BOT-4.
    const bool sits = seen.covered && (bot.scare.on || bot.plan.aim == Aim::StayHidden);
    bot.sat_for = sits ? bot.sat_for + kTicksPerStep : 0;
    if (bot.sat_for >= to_ticks(bot.habits.sits)) {
        bot.sat_for = 0;
        bot.breaks_out_until = seen.clock + kBreaksOutFor;
    }

    const int doorway = now.house().door_at(now.here());
    if (doorway != kNone && doorway != bot.doorway)
        bot.would_shut = bot.random.chance(bot.habits.shuts_doors);
    if (doorway != kNone || seen.use.deed != Deed::ShutDoor) bot.doorway = doorway;
}

void make_plan(Bot& bot, const Outlook& now) {
    weigh_threat(bot, now);
    set_plan(bot, now, choose_plan(bot, now));
}

}  // namespace candles::bots
