#include "candles/gamenet/pieces/toys.hpp"

#include "candles/gamenet/pieces/nearby.hpp"

namespace candles::gamenet {

void Throw::read(Reading& in, const Step& step, int /*slot*/) {
    const Kid& kid = step.was.kid;
    const Frame frame = tile_frame(kid.position);
    in.flag(step.kid.throw_toy);
    in.flag(step.kid.creep);
    in.flag(step.kid.use);
    in.flag(kid.toy != kNone);
    in.flag(kid.hidden());
    in.flag(kid.blowing != kNone && step.kid.blow);
    in.pair(frame.of(kid.facing));
    in.vector(frame.of(kid.velocity));
    in.vector(frame.of(step.kid.stick));
    in.pair(frame.of(unit(step.kid.stick)));
    in.angle(kid.facing, step.kid.stick);
    in.ahead(kid.position, kid.facing);
    in.ahead(kid.position, step.kid.stick);
    in.patch(kid.position);
}

void Throw::apply(Step& step, int /*slot*/) const {
    constexpr core::PerEnum<Outcome, Cause> kWhyNot{
        {Cause::None, Cause::None, Cause::EmptyHands, Cause::Hidden, Cause::Crawling, Cause::Wall}};
    const Kid& kid = step.was.kid;
    if (kWhyNot[outcome] != Cause::None)
        step.report(EventKind::ThrowRefused, kid.position, kid.toy, kWhyNot[outcome]);
    if (outcome != Outcome::Flies || kid.toy == kNone) return;

    const Frame frame = tile_frame(kid.position);
    step.now.toys[kid.toy] = {.position = on_the_map(kid.position + frame.back(from.value_or(Vec2{}))),
                              .phase = ToyPhase::Flying,
                              .direction = unit(kid.facing + frame.back(veer.value_or(Vec2{})), kid.facing)};
    step.now.kid.toy = kNone;
    step.report(EventKind::ToyThrown, kid.position, kid.toy);
}

void Flight::read(Reading& in, const Step& step, int toy) {
    const Toy& flier = step.now.toys[toy];
    in.choice(flier.phase);
    in.number(flier.flown);
    in.ahead(flier.position, flier.direction);
}

void Flight::apply(Step& step, int toy) const {
    Toy& flier = step.now.toys[toy];
    flier.position = on_the_map(flier.position + (flier.direction * metres.value_or(0)));
    flier.flown += metres.value_or(0);
    if (outcome == Outcome::Nothing || flier.phase != ToyPhase::Flying) return;
    flier = {.position = flier.position};
    step.report(EventKind::ToyLanded, flier.position, toy,
                outcome == Outcome::HitsWall ? Cause::Wall : Cause::None);
}

void PickUp::read(Reading& in, const Step& step, int toy) {
    const State& now = step.now;
    const Vec2 from = step.kid_from();
    const Vec2 place = now.toys[toy].position;
    Nearby rival;
    for (int other = 0; other < kToyCount; ++other) {
        if (other != toy && now.toys[other].phase == ToyPhase::Resting)
            rival.offer(other, distance(from, now.toys[other].position));
    }
    in.choice(step.was.toys[toy].phase);
    in.choice(now.toys[toy].phase);
    in.flag(step.was.kid.toy != kNone);
    in.flag(now.kid.toy != kNone);
    in.flag(now.kid.hidden());
    in.number(distance(place, step.was.toys[toy].position));
    in.pass(place - from, place - now.kid.position);
    in.metres(rival.metres - distance(from, place));
    const Vec2 other = rival.id == kNone ? place : now.toys[rival.id].position;
    in.pass(other - from, other - now.kid.position);
}

void PickUp::apply(Step& step, int toy) const {
    Kid& kid = step.now.kid;
    if (taken && kid.toy != toy) {
        if (kid.toy != kNone) step.now.toys[kid.toy].phase = ToyPhase::Resting;
        kid.toy = toy;
        step.report(EventKind::ToyTaken, kid.position, toy);
    }
    if (kid.toy == toy) step.now.toys[toy] = {.position = kid.position, .phase = ToyPhase::Held};
}

void Squeak::read(Reading& in, const Step& step, int squeaky) {
    const Frame way = frame(step);
    const Kid& kid = step.now.kid;
    const Vec2 place = step.was.squeakies[squeaky].position;
    in.time(rest_left(step.was, squeaky));
    in.flag(step.kid.creep);
    in.pass(place - step.kid_from(), place - kid.position);
    in.number(distance(step.kid_from(), kid.position));
    in.vector(way.of(step.was.kid.velocity));
    in.vector(way.of(kid.velocity));
    in.ahead(place, way.along);
}

void Squeak::apply(Step& step, int squeaky) const {
    Squeaky& toy = step.now.squeakies[squeaky];
    const Ticks left = rest.after(rest_left(step.was, squeaky));
    toy.rests_until = left > 0 ? step.now.clock + left : std::min(toy.rests_until, step.now.clock);
    if (!squeaks) return;
    toy.position = on_the_map(toy.position + frame(step).back(skid.value_or(Vec2{})));
    step.report(EventKind::Squeak, toy.position, squeaky);
}

}  // namespace candles::gamenet
