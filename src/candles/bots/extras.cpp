#include <algorithm>
#include <cmath>

#include "candles/bots/outlook.hpp"
#include "candles/rules/streams.hpp"

namespace candles::bots {
namespace {

Ticks some_time(core::Random& random, core::Span seconds) { return to_ticks(random.within(seconds)); }

Vec2 nearest_of_eight(Vec2 stick) {
    constexpr double kPressedFrom = 0.5;
    constexpr double kHalfSector = 0.41421356;  // The tangent of 22.5 degrees.
    if (within(stick, {}, kPressedFrom)) return {};
    const auto key = [](double along, double across) {
        if (std::abs(along) <= kHalfSector * std::abs(across)) return 0.0;
        return along > 0 ? 1.0 : -1.0;
    };
    return unit({key(stick.x, stick.z), key(stick.z, stick.x)});
}

}  // namespace

KidInput flail(Bot& bot, Ticks clock) {
    constexpr core::Span kHolds{0.3, 1.5};
    constexpr double kHoldsButton = 0.25;
    constexpr double kPresses = 0.04;
    core::Random& random = bot.random;
    if (clock >= bot.grip.until) {
        KidInput& held = bot.grip.input;
        held.stick = any_direction(random);
        held.stick *= std::min(random.within({0, 2}), 1.0);
        if (bot.kind.keyboard) held.stick = nearest_of_eight(held.stick);
        held.creep = random.chance(kHoldsButton);
        held.blow = random.chance(kHoldsButton);
        bot.grip.until = clock + some_time(random, kHolds);
    }
    KidInput input = bot.grip.input;
    input.use = random.chance(kPresses);
    input.throw_toy = random.chance(kPresses);
    return input;
}

KidInput on_keyboard(Bot& bot, KidInput wanted, const Percept& seen) {
    constexpr core::Span kLingers{0.05, 0.25};
    constexpr core::Span kHeldBlindly{0.4, 2};
    constexpr double kGoesBlind = to_seconds(kTicksPerStep) / 12;
    Grip& keys = bot.grip;
    if (const Vec2 stick = nearest_of_eight(wanted.stick);
        seen.clock >= keys.until && stick != keys.input.stick) {
        keys.input.stick = stick;
        keys.until = seen.clock + some_time(bot.random, kLingers);
    }
    if (bot.random.chance(kGoesBlind) && keys.input.stick != Vec2{})
        keys.until = seen.clock + some_time(bot.random, kHeldBlindly);

    // C-IN-1: use and blow are one key.
    const bool down = wanted.blow || wanted.use;
    wanted.use = wanted.use || (down && !keys.input.blow);
    wanted.blow = keys.input.blow = down;
    wanted.stick = keys.input.stick;
    return wanted;
}

Habits varied(Habits habits, core::Random& random) {
    constexpr core::Span kFactor{0.7, 1.3};
    for (double* number : {&habits.flees_within, &habits.creeps_within, &habits.crawl_bonus, &habits.hides,
                           &habits.shuts_doors, &habits.sits}) {
        *number *= random.within(kFactor);
    }
    return habits;
}

bool on_side_trip(Bot& bot, const Outlook& now) {
    constexpr double kWithin = 6;
    constexpr Ticks kGivesUp = to_ticks(3);
    constexpr core::Span kBetweenTrips{4, 10};
    const Percept& seen = now.seen;
    Trip& trip = bot.trip;
    if (seen.clock < trip.ends_at) return true;
    if (!bot.kind.curious || seen.clock < trip.next_at || seen.kid.blowing != kNone) return false;

    int found = 0;
    const auto notice = [&](Curio curio, int id, Vec2 place) {
        if (!within(now.here(), place, kWithin) || now.own_walk(place) > kWithin) return;
        if (bot.random.between(0, found++) == 0) trip = {.to = curio, .subject = id, .place = place};
    };
    const House& house = now.house();
    for (int id = 0; id < kDoorCount; ++id) notice(Curio::Door, id, house.doors[id].centre);
    for (int id = 0; id < kToyCount; ++id) {
        if (seen.toys[id].phase == ToyPhase::Resting) notice(Curio::Toy, id, seen.toys[id].position);
    }
    for (int id = 0; id < kSqueakyCount; ++id) notice(Curio::Squeaky, id, seen.squeakies[id].position);
    for (int id = 0; id < kCreakCount; ++id) notice(Curio::Board, id, centre_of(house.creaks[id]));
    for (int id = 0; id < kWardrobeCount; ++id) notice(Curio::Wardrobe, id, house.wardrobes[id].front);
    if (found == 0) return false;
    trip.ends_at = seen.clock + kGivesUp;
    trip.next_at = seen.clock + some_time(bot.random, kBetweenTrips);
    return true;
}

}  // namespace candles::bots
