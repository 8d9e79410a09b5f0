#include <algorithm>

#include "candles/bots/outlook.hpp"
#include "candles/rules/house/geometry.hpp"
#include "candles/rules/streams.hpp"

namespace candles::bots {
namespace {

// It cuts corners only over open floor, since a bed on the way would slow it.
Vec2 steer(Plan& plan, const Outlook& now) {
    constexpr double kCutsWithin = 2.5;
    constexpr double kClearance = 0.3;
    constexpr double kPassedWithin = 0.45;
    constexpr double kThereWithin = 0.06;
    constexpr double kBrakesWithin = 0.3;
    const Vec2 here = now.here();
    while (!plan.way.empty()) {
        const Vec2 next = plan.way.size() > 1 ? centre_of(plan.way[1]) : plan.target;
        const bool passed =
            within(here, centre_of(plan.way[0]), kPassedWithin) || cell_of(here) == cell_of(next);
        if (!passed && !(within(here, next, kCutsWithin) &&
                         fits_along(now.house(), kAllOpen, Stops::Monster, here, next, kClearance))) {
            return unit(centre_of(plan.way[0]) - here);
        }
        plan.way.erase(0);
    }
    if (within(here, plan.target, kThereWithin)) return {};
    return capped((plan.target - here) / kBrakesWithin, 1);
}

bool creeps(const Bot& bot, const Outlook& now) {
    if (bot.plan.aim != Aim::Candle && bot.plan.aim != Aim::Toy) return false;
    // A crawl is silent as it is, but for the vent's faint rattle.
    return now.monster.awake && !now.monster.chases && !bot.scare.on && !now.seen.kid.crawling &&
           within(now.here(), now.monster.position, bot.habits.creeps_within);
}

bool works_door(Bot& bot, const Outlook& now, Vec2 stick) {
    const Prompt& use = now.seen.use;
    if (use.deed != Deed::OpenDoor && use.deed != Deed::ShutDoor) return false;
    const Vec2 door = now.house().doors[use.id].centre;
    const bool ahead = dot(stick, door - now.here()) > 0;
    if (use.deed == Deed::OpenDoor) return ahead && is_shut(bot.plan.doors, use.id);

    // C-BOT-3: behind itself, and between itself and the monster.
    const bool shuts = bot.scare.on && bot.would_shut && use.id == bot.doorway &&
                       use.refusal == Cause::None && !ahead &&
                       now.monster_walk(door) < now.monster_walk(now.here());
    if (shuts) bot.would_shut = false;
    return shuts;
}

// Presses what the trip is for once it is in reach, and ends the trip.
void indulge(Bot& bot, const Outlook& now, KidInput& input) {
    constexpr double kThere = 0.35;
    const Percept& seen = now.seen;
    const bool prompted = seen.use.id == bot.trip.subject;
    bool done = within(now.here(), bot.trip.place, kThere);
    switch (bot.trip.to) {
        case Curio::Door:
            done = prompted && (seen.use.deed == Deed::OpenDoor || seen.use.deed == Deed::ShutDoor);
            input.use = input.use || done;
            break;
        case Curio::Wardrobe:
            done = prompted && seen.use.deed == Deed::Hide;
            input.use = input.use || done;
            break;
        case Curio::Toy: input.throw_toy = done; break;
        default: break;
    }
    if (!done) return;
    bot.trip.ends_at = kLongAgo;
    bot.plan.made_at = kLongAgo;
}

// A door that the key will not open from here, or a corner, can hold a kid for ever.
void wriggle_free(Bot& bot, const Percept& seen, KidInput& input) {
    constexpr Ticks kNotices = to_ticks(0.75);
    constexpr Ticks kWriggles = to_ticks(0.3);
    constexpr double kAsGoodAsStill = 0.2;
    const bool stuck = !within(input.stick, {}, 0.5) && within(seen.kid.velocity, {}, kAsGoodAsStill);
    bot.stuck_for = stuck ? bot.stuck_for + kTicksPerStep : 0;
    if (bot.stuck_for >= kNotices) {
        bot.stuck_for = 0;
        bot.wriggle = {.input = {.stick = any_direction(bot.random)}, .until = seen.clock + kWriggles};
    }
    if (seen.clock < bot.wriggle.until) input.stick = bot.wriggle.input.stick;
}

}  // namespace

KidInput follow_plan(Bot& bot, const Outlook& now) {
    constexpr double kFacing = 0.85;  // A cosine.
    const Percept& seen = now.seen;
    Plan& plan = bot.plan;
    // Whatever took it into a wardrobe, only a new plan takes it out.
    if (seen.kid.hidden()) return {.use = plan.aim != Aim::StayHidden && plan.made_at == seen.clock};
    if (plan.aim == Aim::StayHidden) {
        plan.made_at = kLongAgo;
        return {};
    }
    if (plan.aim == Aim::Candle && seen.use.deed == Deed::Blow) return {.blow = true};
    if (plan.aim == Aim::Wardrobe && seen.use.deed == Deed::Hide) return {.use = true};
    if (plan.aim == Aim::Lure) {
        if (seen.kid.toy == kNone) plan.made_at = kLongAgo;
        const bool ready = seen.throw_refusal == Cause::None && dot(seen.kid.facing, plan.target) > kFacing;
        return {.stick = plan.target, .creep = true, .throw_toy = ready};
    }

    KidInput input{.stick = steer(plan, now), .creep = creeps(bot, now)};
    input.use = works_door(bot, now, input.stick);
    if (plan.aim == Aim::Trip) indulge(bot, now, input);
    wriggle_free(bot, seen, input);
    return input;
}

}  // namespace candles::bots
