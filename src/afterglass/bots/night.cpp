#include "afterglass/bots/turn.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass::bots {
namespace {

constexpr double kLowWax = 15;
constexpr double kCandleNear = 6;
constexpr double kOnTheSpot = 3;
constexpr double kMemoryToFight = 30;

constexpr double kFightForTheHollow = 1;
constexpr double kFromTheHollow = 5.5;

constexpr double kFromMawsTarget = 2;
constexpr double kAtMawsTarget = 6;
constexpr int kEnoughForAMaw = 2;

constexpr double kFightForATide = 0.8;
constexpr Ticks kBeforeTide = to_ticks(5);
constexpr Ticks kAfterTide = to_ticks(35);

constexpr int kWardsFromNight = 5;
constexpr Ticks kWardsBeforeTide = to_ticks(6);

const SeenUnlit* find_unlit(const Percept& seen, UnlitKind kind) {
    const SeenUnlit* found = std::ranges::find(seen.unlit, kind, &SeenUnlit::kind);
    return found != seen.unlit.end() ? found : nullptr;
}

/// Out of the walls, and into the nearer room.
Spot indoors(Spot spot) {
    constexpr double kClear = 0.5;
    const Stretch room = floor_of(spot.x < kKeepWidth / 2 ? 0 : 1);
    return {spot.level, std::clamp(spot.x, room.from, room.to - kClear)};
}

int posted_near(const Percept& seen, Spot spot, double range) {
    return static_cast<int>(std::ranges::count_if(
        seen.shades, [&](const Shade& shade) { return shade.housed() && within(shade.post, spot, range); }));
}

bool is_spare(const Turn& turn, const Shade& shade) {
    return shade.free() && shade.memory > kMemoryToFight && !within(shade.post, turn.line(0), kOnTheSpot) &&
           !within(shade.post, turn.line(1), kOnTheSpot);
}

template <class Fit>
const SeenShade* best_spare(const Turn& turn, Fit fit) {
    return best_of(
        turn.seen.shades, [&](const Shade& shade) { return is_spare(turn, shade) && fit(shade); },
        [&](const Shade& shade) { return prowess_of(turn, shade); });
}

Errand* errand_of(const Turn& turn, const Shade& shade) {
    Errand* found = std::ranges::find(turn.pilot.errands, shade.id, &Errand::shade);
    return found != turn.pilot.errands.end() ? found : nullptr;
}

void dispatch(const Turn& turn, const Shade& shade, Cause cause, Spot spot) {
    if (Errand* errand = errand_of(turn, shade)) {
        errand->cause = cause;
    } else {
        turn.pilot.errands.push_back({shade.id, cause, shade.post});
    }
    if (shade.post != spot) turn.send(Post{shade.id, spot});
}

/// One that is held or on a stair is called again a second later.
void recall(const Turn& turn, Cause cause) {
    auto& errands = turn.pilot.errands;
    for (int i = errands.size() - 1; i >= 0; --i) {
        const Errand& errand = errands[i];
        if (errand.cause != cause) continue;
        if (with_id(turn.seen.shades, errand.shade) == nullptr || turn.send(Post{errand.shade, errand.home}))
            errands.erase(i);
    }
}

void light_if_low(const Turn& turn, Spot spot) {
    const bool burns = std::ranges::any_of(turn.seen.candles, [&](const Candle& candle) {
        return candle.wax > kLowWax && within(candle.spot, spot, kCandleNear);
    });
    if (!burns) turn.send(PlaceCandle{spot});
}

// A-AUTO-6
void keep_the_lights(const Turn& turn) {
    const Percept& seen = turn.seen;
    for (const int side : {0, 1}) light_if_low(turn, turn.line(side));
    for (const SeenShade& shade : seen.shades) {
        if (!shade.housed() || shade.post.level == turn.line(0).level || !has_candle_to_spare(seen)) continue;
        const Errand* errand = errand_of(turn, shade);
        if (errand == nullptr || errand->cause != Cause::Hollow) light_if_low(turn, shade.post);
    }
    for (const SeenShade& shade : seen.shades) {
        // One held in the dividing wall is beyond any candle.
        if (shade.held && !shade.lit) turn.send(PlaceCandle{shade.walker.at});
    }
}

/// Seals both stairs up from a level, or neither, and leaves `reserve` in store.
void ward_the_way_up(const Turn& turn, int level, double reserve = 0) {
    const Percept& seen = turn.seen;
    const int left = 2 * (level - 1);
    const int open = (seen.wards.stairs[left] ? 0 : 1) + (seen.wards.stairs[left + 1] ? 0 : 1);
    if (!at_least(seen.stores.essence, (open * seen.ward_cost) + reserve)) return;
    for (const int stair : {left, left + 1}) turn.send(WardStair{stair});
}

// A-AUTO-6
void face_the_hollow(const Turn& turn) {
    const SeenUnlit* hollow = find_unlit(turn.seen, UnlitKind::Hollow);
    if (hollow == nullptr) return recall(turn, Cause::Hollow);
    // While it climbs it is still of the level below, so the stair that it broke is sealed again behind it.
    if (hollow->at.level > 0) return ward_the_way_up(turn, hollow->at.level);
    for (const SeenShade& shade : turn.seen.shades) {
        if (!shade.free() || shade.memory <= kMemoryToFight) continue;
        if (turn.tuning.kinds[shade.kind].fight < kFightForTheHollow) continue;
        const double aside = shade.walker.at.x < hollow->at.x ? -kFromTheHollow : kFromTheHollow;
        dispatch(turn, shade, Cause::Hollow, indoors({0, hollow->at.x + aside}));
    }
}

// A-AUTO-7, 1
void meet_the_maw(const Turn& turn) {
    const Percept& seen = turn.seen;
    const SeenUnlit* maw = find_unlit(seen, UnlitKind::Maw);
    if (maw == nullptr) return recall(turn, Cause::Maw);
    if (maw->aim != Aim::Candle && maw->aim != Aim::Room) return;
    const Spot target = maw->target_at;
    if (posted_near(seen, target, kAtMawsTarget) >= kEnoughForAMaw) return;
    const SeenShade* spare =
        best_spare(turn, [&](const Shade& shade) { return !within(shade.post, target, kAtMawsTarget); });
    if (spare == nullptr) return;

    const Spot spot = indoors(inward_of(target, kFromMawsTarget));
    dispatch(turn, *spare, Cause::Maw, spot);
    if (std::ranges::none_of(seen.candles, [&](const SeenCandle& candle) { return candle.span.holds(spot); }))
        turn.send(PlaceCandle{spot});
}

// A-AUTO-7, 2
void stiffen_the_line(const Turn& turn) {
    const Percept& seen = turn.seen;
    const Ticks now = seen.calendar.dark_tick;
    const bool in_a_tide = std::ranges::any_of(seen.forecast.tides, [now](const Tide& tide) {
        return now >= tide.at - kBeforeTide && now <= tide.at + kAfterTide;
    });
    if (!in_a_tide || is_new_moon(seen.calendar)) return recall(turn, Cause::Tide);
    for (const int side : {0, 1}) {
        const Spot line = turn.line(side);
        if (posted_near(seen, line, kOnTheSpot) > 1) continue;
        const SeenShade* second = best_spare(turn, [&](const Shade& shade) {
            return turn.tuning.kinds[shade.kind].fight >= kFightForATide &&
                   errand_of(turn, shade) == nullptr && room_at(shade.post) == room_at(line);
        });
        if (second != nullptr) dispatch(turn, *second, Cause::Tide, second_place(turn, side));
    }
}

// A-AUTO-7, 3
void ward_the_last_tide(const Turn& turn) {
    const Percept& seen = turn.seen;
    const auto& tides = seen.forecast.tides;
    if (seen.calendar.day < kWardsFromNight || is_new_moon(seen.calendar)) return;
    if (seen.floors == 1 || tides.empty()) return;
    const Ticks until = tides[tides.size() - 1].at - seen.calendar.dark_tick;
    if (until > 0 && until <= kWardsBeforeTide)
        ward_the_way_up(turn, 1, stair_count(seen.floors) * seen.ward_cost);
}

}  // namespace

void tend_the_night(const Turn& turn) {
    if (turn.seen.hush) turn.send(Hush{false});
    keep_the_lights(turn);
    face_the_hollow(turn);
    if (turn.plan.nights != Nights::Reacts) return;
    meet_the_maw(turn);
    stiffen_the_line(turn);
    ward_the_last_tide(turn);
}

}  // namespace afterglass::bots
