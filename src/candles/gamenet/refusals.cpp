#include "candles/gamenet/refusals.hpp"

#include <algorithm>

#include "candles/rules/house/geometry.hpp"

namespace candles::gamenet {
namespace {

struct Girth {
    Stops body;
    double reach;
};

constexpr Girth kKidGirth{Stops::Kid, 0.22};
constexpr Girth kMonsterGirth{Stops::Monster, 0.38};

bool in_wall(const House& house, ShutDoors shut, Girth girth, Vec2 centre) {
    const auto blocked_at = [&](Vec2 offset) { return blocked(house, shut, girth.body, centre + offset); };
    return blocked_at({}) || std::ranges::any_of(kSideSteps, [&](Cell side) {
               return blocked_at(Vec2{1.0 * side.x, 1.0 * side.z} * girth.reach);
           });
}

// G-DEC-9. Says whether it undid anything.
bool keep_out_of_walls(const House& house, ShutDoors shut, Girth girth, Vec2 from, Vec2& to) {
    const auto inside = [&](Vec2 centre) { return in_wall(house, shut, girth, centre); };
    if (!inside(to) || inside(from)) return false;
    const Vec2 along_x{to.x, from.z};
    const Vec2 along_z{from.x, to.z};
    to = !inside(along_x) ? along_x : !inside(along_z) ? along_z : from;
    return true;
}

// G-DEC-6.
bool could_catch(const State& state) {
    constexpr double kByMonster = 2;
    constexpr double kByHand = 1.5;
    const Vec2 kid = state.kid.position;
    return within(state.monster.position, kid, kByMonster) ||
           (state.hand.phase != HandPhase::Idle && within(state.hand.place, kid, kByHand));
}

void play_on(State& state, Events& events) {
    state.status = Status::Play;
    state.caught_by = Cause::None;
    for (int index = events.size() - 1; index >= 0; --index) {
        const EventKind kind = events[index].kind;
        if (kind == EventKind::Won || kind == EventKind::Caught) events.erase(index);
    }
}

}  // namespace

void refuse(const House& house, const State& was, State& now, Events& events, Refusals& counts) {
    if (was.status != Status::Play) return;
    if (keep_out_of_walls(house, now.doors.shut, kKidGirth, was.kid.position, now.kid.position)) {
        ++counts[Refusal::KidInWall];
        if (now.kid.toy != kNone) now.toys[now.kid.toy].position = now.kid.position;
    }
    if (keep_out_of_walls(house, now.doors.shut, kMonsterGirth, was.monster.position, now.monster.position))
        ++counts[Refusal::MonsterInWall];

    // G-DEC-8.
    for (int id = 0; id < kCandleCount; ++id) {
        if (was.candles[id].lit || !now.candles[id].lit) continue;
        now.candles[id] = was.candles[id];
        ++counts[Refusal::Relight];
    }

    // G-DEC-6 and 7.
    const bool false_catch = now.status == Status::Caught && !could_catch(now);
    const bool false_win = now.status == Status::Won && count_lit(now.candles) > 0;
    if (!false_catch && !false_win) return;
    ++counts[false_catch ? Refusal::Catch : Refusal::Win];
    play_on(now, events);
}

bool kid_in_wall(const House& house, const State& state) {
    return in_wall(house, state.doors.shut, kKidGirth, state.kid.position);
}

bool monster_in_wall(const House& house, const State& state) {
    return in_wall(house, state.doors.shut, kMonsterGirth, state.monster.position);
}

}  // namespace candles::gamenet
