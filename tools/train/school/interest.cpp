#include "school/interest.hpp"

namespace train {
namespace {

using namespace candles;
using namespace candles::gamenet;

constexpr double kKeen = 1;
constexpr double kSome = 0.15;
constexpr double kLittle = 0.02;
/// For the pieces that have many slots.
constexpr double kLeast = 0.003;

/// Wider than any reach.
constexpr double kCloseBy = 2;

bool kid_near(const Case& of, Vec2 place) { return within(of.step.was.kid.position, place, kCloseBy); }

double of_work(const Case& of, Vec2 place) {
    const Monster& monster = of.step.was.monster;
    const bool presses = of.step.giant.use || of.step.giant.bash;
    if (!within(monster.position, place, kCloseBy)) return presses ? kLittle : kLeast;
    return presses || monster.action_target == of.slot ? kKeen : kLittle;
}

double of_tool(bool pressed, bool busy) { return pressed ? kKeen : busy ? kSome * 2 : kLittle; }

}  // namespace

template <>
double interest<DoorUse>(const Case& of) {
    if (kid_near(of, of.step.house->doors[of.slot].centre)) return of.step.kid.use ? kKeen : kLittle;
    return of.step.kid.use ? kLittle : kLeast / 2;
}

template <>
double interest<DoorWork>(const Case& of) {
    return of_work(of, of.step.house->doors[of.slot].centre);
}

template <>
double interest<Hiding>(const Case& of) {
    if (!kid_near(of, of.step.house->wardrobes[of.slot].front)) return of.step.kid.use ? kLittle : kLeast;
    return of.step.kid.use ? kKeen : kSome * 2;
}

template <>
double interest<Look>(const Case& of) {
    return of_work(of, of.step.house->wardrobes[of.slot].front);
}

template <>
double interest<Flame>(const Case& of) {
    if (!kid_near(of, of.step.house->candles[of.slot])) return kLeast * 2;
    return of.step.kid.blow ? kKeen : kSome;
}

template <>
double interest<Throw>(const Case& of) {
    if (!of.step.kid.throw_toy) return kLittle;
    return of.step.was.kid.toy != kNone ? kKeen : kSome;
}

template <>
double interest<KidBody>(const Case& of) {
    if (of.step.was.kid.crawling) return kSome * 4;
    return of.step.was.kid.velocity != Vec2{} || of.step.kid.stick != Vec2{} ? kSome * 3 : kSome;
}

template <>
double interest<MonsterWill>(const Case& of) {
    const Monster& monster = of.step.was.monster;
    const GiantInput& giant = of.step.giant;
    if (of.step.has(EventKind::CandleOut) || !monster.awake) return kKeen;
    return giant.yell || giant.lunge || giant.use || giant.bash || !monster.free() ? kSome * 2 : kLittle * 2;
}

template <>
double interest<MonsterBody>(const Case& of) {
    return of.step.house->tile_at(of.step.was.monster.position) == Tile::Vent ? kKeen : kSome * 3;
}

template <>
double interest<Flight>(const Case& of) {
    return of.step.now.toys[of.slot].phase == ToyPhase::Flying ? kKeen : kLeast / 3;
}

template <>
double interest<Sweep>(const Case& of) {
    return of_tool(of.step.giant.light, of.step.was.light.phase != LightPhase::Idle);
}

template <>
double interest<Reach>(const Case& of) {
    return of_tool(of.step.giant.reach || of.step.has(EventKind::CandleOut),
                   of.step.was.hand.phase != HandPhase::Idle);
}

template <>
double interest<KidGait>(const Case& /*of*/) {
    return kSome * 2;
}

template <>
double interest<KidGrip>(const Case& of) {
    return of.step.kid.use || of.step.kid.blow || of.step.was.kid.hidden() ? kSome * 2 : kLittle;
}

template <>
double interest<MonsterGait>(const Case& of) {
    return of.step.was.monster.stuck_for > 0 ? kSome * 2 : kSome;
}

template <>
double interest<PickUp>(const Case& of) {
    if (!within(of.step.now.kid.position, of.step.now.toys[of.slot].position, kCloseBy / 2))
        return kLeast * 2;
    return of.step.now.kid.toy == kNone ? kKeen : kLittle * 2;
}

template <>
double interest<Squeak>(const Case& of) {
    if (within(of.step.now.kid.position, of.step.was.squeakies[of.slot].position, kCloseBy / 2)) return kKeen;
    return Squeak::rest_left(of.step.was, of.slot) > 0 ? kSome : kLeast;
}

template <>
double interest<Strike>(const Case& of) {
    const State& was = of.step.was;
    const bool sweeps = of.step.now.light.phase == LightPhase::On && !was.light.has_spotted;
    return of_tool(was.hand.phase == HandPhase::Down || sweeps,
                   was.hand.phase != HandPhase::Idle || of.step.now.light.phase != LightPhase::Idle);
}

template <>
double interest<Ear>(const Case& of) {
    if (!Ear::source(of.step, of.slot)) return kLeast / 3;
    return Ear::kind_of(of.slot) == NoiseKind::Kid ? kSome : kKeen;
}

template <>
double interest<Eye>(const Case& of) {
    constexpr double kOutOfSight = 15;
    return within(of.step.now.kid.position, of.step.now.monster.position, kOutOfSight) ? kSome * 2
                                                                                       : kLittle * 2;
}

template <>
double interest<Ending>(const Case& of) {
    return kid_near(of, of.step.was.monster.position) || of.step.has(EventKind::CandleOut) ? kKeen : kLittle;
}

template <>
double interest<Trail>(const Case& of) {
    if (of.step.was.monster.sees != of.step.now.monster.sees || of.step.has(EventKind::EnteredPassage))
        return kKeen;
    return of.step.was.sighting.seen_for > 0 ? kSome * 2 : kLittle * 2;
}

template <>
double interest<Ping>(const Case& of) {
    return of.step.was.ping_in <= 2 * kTicksPerDream ? kSome * 2 : kLittle;
}

}  // namespace train
