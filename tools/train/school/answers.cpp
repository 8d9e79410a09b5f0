#include "school/answers.hpp"

#include "candles/rules/tuning.hpp"

namespace train {
namespace {

using namespace candles;
using namespace candles::gamenet;

/// A change smaller than this is none.
constexpr double kSpeck = 1e-4;

std::optional<Vec2> if_any(Vec2 value) {
    return length(value) > kSpeck ? std::optional(value) : std::nullopt;
}
std::optional<double> if_any(double value) {
    return std::abs(value) > kSpeck ? std::optional(value) : std::nullopt;
}

template <class Value>
std::optional<Value> when(bool present, Value value) {
    return present ? std::optional(value) : std::nullopt;
}

Timing timing(Ticks was, Ticks now) {
    if (now == 0) return {};
    if (std::abs(now - was) <= kTicksPerDream) return {.change = now - was + kTicksPerDream};
    return {.change = Timing::kSet, .set_to = 1.0 * now};
}

/// Of the latest event of a kind about the slot's thing. `Cause::Count` if there is none.
Cause cause_of(const Case& of, EventKind kind, int id) {
    const Event* event = of.truth.find(kind, id);
    return event != nullptr ? event->cause : Cause::Count;
}

Footfall footfall_of(const Case& of, EventKind kind) {
    switch (cause_of(of, kind, kNone)) {
        case Cause::Running: return Footfall::Running;
        case Cause::Walking: return Footfall::Walking;
        case Cause::Crawling: return Footfall::Crawling;
        default: return Footfall::None;
    }
}

bool happened(const Case& of, EventKind kind, Cause cause, int id = kNone) {
    return std::ranges::any_of(of.truth.events, [&](const Event& event) {
        return event.kind == kind && event.cause == cause && event.id == id;
    });
}

}  // namespace

template <>
DoorUse right_answer(const Case& of) {
    using enum DoorUse::Outcome;
    if (!of.step.kid.use) return {};
    if (happened(of, EventKind::DoorOpened, Cause::Kid, of.slot)) return {Opens};
    if (of.truth.has(EventKind::DoorShut, of.slot)) return {Shuts, of.truth.has(EventKind::DoorInFace)};
    switch (cause_of(of, EventKind::ShutRefused, of.slot)) {
        case Cause::Kid: return {KidInWay};
        case Cause::Monster: return {MonsterInWay};
        case Cause::Toy: return {ToyInWay};
        case Cause::Squeaky: return {SqueakyInWay};
        default: return {};
    }
}

template <>
DoorWork right_answer(const Case& of) {
    using enum DoorWork::Outcome;
    if (of.truth.has(EventKind::OpenBegan, of.slot)) return {BeginsToOpen};
    if (of.truth.has(EventKind::SmashBegan, of.slot)) return {BeginsToSmash};
    if (of.truth.has(EventKind::DoorSmashed, of.slot)) return {Smashes};
    return {happened(of, EventKind::DoorOpened, Cause::Monster, of.slot) ? Opens : Nothing};
}

template <>
Hiding right_answer(const Case& of) {
    using enum Hiding::Outcome;
    if (of.truth.has(EventKind::Hid, of.slot)) return {Hides, of.truth.has(EventKind::SawHide)};
    if (const Event* left = of.truth.find(EventKind::LeftWardrobe, of.slot))
        return {left->cause == Cause::Use ? LeavesByUse : LeavesByStick};
    if (happened(of, EventKind::ExitRefused, Cause::Use, of.slot)) return {BarredToUse};

    // The rules tell this on some steps only, by a rhythm that no question shows. The network tells it on
    // all.
    const Kid& kid = of.truth.after.kid;
    const bool pushes = kid.wardrobe == of.slot && kid.stick_released &&
                        kid.hidden_for > kTuning.wardrobe.settle &&
                        length(of.step.kid.stick) > kTuning.wardrobe.stick_leaves;
    return {pushes ? BarredToStick : Nothing};
}

template <>
Look right_answer(const Case& of) {
    using enum Look::Outcome;
    if (of.truth.has(EventKind::LookBegan, of.slot)) return {Begins};
    if (of.truth.after.looked_at[of.slot] == of.step.was.looked_at[of.slot]) return {};
    return {of.truth.has(EventKind::WardrobeEmpty) ? FindsNobody : FindsKid};
}

template <>
Flame right_answer(const Case& of) {
    const Candle& candle = of.truth.after.candles[of.slot];
    return {.lit = candle.lit,
            .gain = if_any(candle.progress - of.step.was.candles[of.slot].progress),
            .blown = of.truth.after.kid.blowing == of.slot};
}

template <>
Throw right_answer(const Case& of) {
    using enum Throw::Outcome;
    const Kid& kid = of.step.was.kid;
    if (const Event* thrown = of.truth.find(EventKind::ToyThrown);
        thrown != nullptr && thrown->id == kid.toy) {
        const Frame frame = tile_frame(kid.position);
        return {Flies, if_any(frame.of(thrown->place - kid.position)),
                if_any(frame.of(of.truth.thrown_way - kid.facing))};
    }
    switch (cause_of(of, EventKind::ThrowRefused, kNone)) {
        case Cause::EmptyHands: return {EmptyHands};
        case Cause::Hidden: return {Hidden};
        case Cause::Crawling: return {Crawling};
        case Cause::Wall: return {Wall};
        default: return {};
    }
}

template <>
KidBody right_answer(const Case& of) {
    const Kid& kid = of.truth.after.kid;
    const Frame frame = tile_frame(of.step.kid_from());
    return {if_any(frame.of(kid.position - of.step.kid_from())), if_any(frame.of(kid.velocity))};
}

template <>
MonsterWill right_answer(const Case& of) {
    const Monster& was = of.step.was.monster;
    const Monster& now = of.truth.after.monster;
    return {now.awake, now.action, timing(was.action_left, now.action_left),
            timing(was.yell_cooldown, now.yell_cooldown), timing(was.rage_left, now.rage_left)};
}

template <>
MonsterBody right_answer(const Case& of) {
    const Vec2 from = of.step.was.monster.position;
    const Monster& now = of.truth.after.monster;
    const Frame frame = tile_frame(from);
    return {if_any(frame.of(now.position - from)), if_any(frame.of(now.velocity)), if_any(now.speed)};
}

template <>
Flight right_answer(const Case& of) {
    using enum Flight::Outcome;
    const Toy& toy = of.step.now.toys[of.slot];
    if (toy.phase != ToyPhase::Flying) return {};
    const Event* landed = of.truth.find(EventKind::ToyLanded, of.slot);
    if (landed == nullptr)
        return {Nothing, if_any(distance(toy.position, of.truth.after.toys[of.slot].position))};
    return {landed->cause == Cause::Wall ? HitsWall : Lands, if_any(distance(toy.position, landed->place))};
}

template <>
Sweep right_answer(const Case& of) {
    const Searchlight& was = of.step.was.light;
    const Searchlight& now = of.truth.after.light;
    Sweep sweep{now.phase, timing(was.left, now.left), timing(was.cooldown, now.cooldown)};
    if (of.truth.has(EventKind::LightWarning)) {
        sweep.off_aim = now.place - of.step.giant.aim;
        sweep.way = now.direction;
    } else {
        sweep.drift = if_any(frame_toward(was.direction).of(now.place - was.place));
        sweep.turn = if_any(cross(was.direction, now.direction) / dot(was.direction, now.direction));
    }
    return sweep;
}

template <>
Reach right_answer(const Case& of) {
    const Hand& was = of.step.was.hand;
    const Hand& now = of.truth.after.hand;
    return {now.armed, now.phase, timing(was.left, now.left), timing(was.cooldown, now.cooldown),
            when(of.truth.has(EventKind::HandShadow), now.place - of.step.giant.aim)};
}

template <>
KidGait right_answer(const Case& of) {
    const Kid& was = of.step.was.kid;
    const Kid& now = of.truth.after.kid;
    return {.facing =
                when(!within(was.facing, now.facing, kSpeck), tile_frame(of.step.kid_from()).of(now.facing)),
            .crawling = now.crawling,
            .running = now.running,
            .noise = now.noise,
            .stride = when(now.stride != was.stride, now.stride),
            .footfall = footfall_of(of, EventKind::KidStep),
            .creaks = of.truth.has(EventKind::Creak)};
}

template <>
KidGrip right_answer(const Case& of) {
    const Kid& now = of.truth.after.kid;
    return {timing(of.step.was.kid.hidden_for, now.hidden_for), now.stick_released, now.blow_held,
            of.truth.has(EventKind::BlowAtNothing), of.truth.has(EventKind::UseAtNothing)};
}

template <>
MonsterGait right_answer(const Case& of) {
    const Monster& was = of.step.was.monster;
    const Monster& now = of.truth.after.monster;
    return {
        .heading = when(!within(was.heading, now.heading, kSpeck), frame_toward(was.heading).of(now.heading)),
        .stuck_for = timing(was.stuck_for, now.stuck_for),
        .kicked = of.truth.has(EventKind::Kicked),
        .stride = when(now.stride != was.stride, now.stride),
        .footfall = footfall_of(of, EventKind::MonsterStep)};
}

template <>
PickUp right_answer(const Case& of) {
    return {of.truth.has(EventKind::ToyTaken, of.slot)};
}

template <>
Squeak right_answer(const Case& of) {
    const State& was = of.step.was;
    const State& now = of.truth.after;
    const Vec2 skid = now.squeakies[of.slot].position - was.squeakies[of.slot].position;
    return {of.truth.has(EventKind::Squeak, of.slot), if_any(Squeak::frame(of.step).of(skid)),
            timing(Squeak::rest_left(was, of.slot), Squeak::rest_left(now, of.slot))};
}

template <>
Strike right_answer(const Case& of) {
    using enum Strike::Grab;
    const Strike::Grab missed = of.truth.has(EventKind::HandMissed) ? Misses : Nothing;
    return {of.truth.after.light.has_spotted,
            happened(of, EventKind::Caught, Cause::Hand) ? Catches : missed};
}

template <>
Ear right_answer(const Case& of) {
    const NoiseKind kind = Ear::kind_of(of.slot);
    const Vec2 astray = of.step.chance.misheard * (kind == NoiseKind::Kid ? kTuning.noise.running.error : 0);
    return {when(of.truth.has(EventKind::Heard, static_cast<int>(kind)), astray)};
}

template <>
Eye right_answer(const Case& of) {
    return {of.truth.after.monster.sees};
}

template <>
Ending right_answer(const Case& of) {
    using enum Ending::Outcome;
    for (const Event& event : of.truth.events) {
        if (event.kind == EventKind::Won) return {Won};
        if (event.kind != EventKind::Caught) continue;
        if (event.cause == Cause::Touch) return {Touch};
        if (event.cause == Cause::Arm) return {Arm};
        if (event.cause == Cause::Vent) return {Vent};
    }
    return {};
}

template <>
Trail right_answer(const Case& of) {
    const State& was = of.step.was;
    const State& now = of.truth.after;
    const bool seen = now.sighting.seen_at > was.clock;
    return {.seen_at = when(seen, now.sighting.place - now.kid.position),
            .seen_ago = if_any(seen ? 1.0 * (now.clock - now.sighting.seen_at) : 0),
            .seen_for = timing(was.sighting.seen_for, now.sighting.seen_for),
            .bloodlust = if_any(now.monster.bloodlust),
            .bloodlust_rises = of.truth.has(EventKind::BloodlustRose),
            .spots = of.truth.has(EventKind::Spotted),
            .saw_passage = of.truth.has(EventKind::SawPassage),
            .forgets_passages = now.clock - now.sighting.seen_at > kTuning.sense.chase_over};
}

template <>
Ping right_answer(const Case& of) {
    return {when(of.truth.has(EventKind::Ping), of.step.chance.ping_off * kTuning.sense.ping_error),
            timing(of.step.was.ping_in, of.truth.after.ping_in)};
}

}  // namespace train
