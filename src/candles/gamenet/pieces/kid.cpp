#include "candles/gamenet/pieces/kid.hpp"

#include "candles/gamenet/pieces/nearby.hpp"

namespace candles::gamenet {
namespace {

void read_blowing(Reading& in, const Step& step) {
    double gain = 0;
    for (int id = 0; id < kCandleCount; ++id)
        gain += step.now.candles[id].progress - step.was.candles[id].progress;
    in.number(gain);
    in.flag(step.was.kid.blowing != kNone);
    in.flag(step.now.kid.blowing != kNone);
    in.flag(step.has(EventKind::CandleOut));
}

// G-DEC-5.
void tell_passages(Step& step) {
    const Vec2 place = step.now.kid.position;
    const int before = step.house->passage_at(step.was.kid.position);
    const int after = step.house->passage_at(place);
    if (before == after) return;
    if (before != kNone) step.report(EventKind::LeftPassage, place, before);
    if (after != kNone) step.report(EventKind::EnteredPassage, place, after);
}

}  // namespace

void KidBody::read(Reading& in, const Step& step, int /*slot*/) {
    const Frame frame = tile_frame(step.kid_from());
    const Kid& was = step.was.kid;
    in.vector(frame.of(was.velocity));
    in.vector(frame.of(step.kid.stick));
    in.flag(step.kid.creep);
    in.flag(step.kid.use && was.hidden());
    in.flag(was.hidden());
    in.flag(step.now.kid.hidden());
    in.time(was.hidden_for);
    read_blowing(in, step);
    in.patch(step.kid_from());
}

void KidBody::apply(Step& step, int /*slot*/) const {
    Kid& kid = step.now.kid;
    const Frame frame = tile_frame(kid.position);
    kid.position = on_the_map(kid.position + frame.back(move.value_or(Vec2{})));
    kid.velocity = frame.back(velocity.value_or(Vec2{}));
}

void tread(Step& step, EventKind kind, Footfall footfall, Vec2 place) {
    constexpr core::PerEnum<Footfall, Cause> kHow{
        {Cause::None, Cause::Running, Cause::Walking, Cause::Crawling}};
    if (footfall != Footfall::None) step.report(kind, place, kNone, kHow[footfall]);
}

void KidGait::read(Reading& in, const Step& step, int /*slot*/) {
    const Vec2 from = step.kid_from();
    const Frame frame = tile_frame(from);
    const Kid& was = step.was.kid;
    const Kid& now = step.now.kid;
    for (const Vec2 way : {now.position - from, was.velocity, now.velocity}) {
        in.vector(frame.of(way));
        in.pair(frame.of(unit(way)));
    }
    in.pair(frame.of(was.facing));
    in.vector(frame.of(step.kid.stick));
    in.flag(step.kid.creep);
    in.flag(now.hidden());
    in.number(was.stride);

    read_blowing(in, step);
    const Nearby flame = nearest_flame(*step.house, step.was.candles, now.position);
    in.pair(flame.id == kNone ? Vec2{} : frame.of(unit(step.house->candles[flame.id] - now.position)));

    in.pair(frame.of(centre_of(cell_of(now.position)) - centre_of(cell_of(from))));
    in.tile(now.position);
    in.line(from, now.position);
    in.patch(from);
}

void KidGait::apply(Step& step, int /*slot*/) const {
    Kid& kid = step.now.kid;
    if (facing) kid.facing = unit(tile_frame(step.kid_from()).back(*facing), kid.facing);
    kid.crawling = crawling;
    kid.running = running;
    kid.noise = noise;
    kid.stride = stride.value_or(kid.stride);
    tread(step, EventKind::KidStep, footfall, kid.position);
    tell_passages(step);

    if (!creaks) return;
    Nearby board;
    for (int id = 0; id < kCreakCount; ++id)
        board.offer(id, distance(kid.position, centre_of(step.house->creaks[id])));
    step.report(EventKind::Creak, centre_of(step.house->creaks[board.id]), board.id);
}

void KidGrip::read(Reading& in, const Step& step, int /*slot*/) {
    const Kid& was = step.was.kid;
    in.number(length(step.kid.stick));
    in.flag(step.kid.blow);
    in.flag(step.kid.use);
    in.flag(was.blow_held);
    in.flag(was.stick_released);
    in.flag(was.hidden());
    in.flag(step.now.kid.hidden());
    in.time(was.hidden_for);
    read_blowing(in, step);
    in.metres(nearest_door(*step.house, was.position, ~0U).metres);
    read_flame(in, *step.house, nearest_flame(*step.house, step.was.candles, was.position), was.position);
}

void KidGrip::apply(Step& step, int /*slot*/) const {
    Kid& kid = step.now.kid;
    kid.hidden_for = hidden_for.after(kid.hidden_for);
    kid.stick_released = stick_released;
    kid.blow_held = blow_held;
    if (blows_at_nothing) step.report(EventKind::BlowAtNothing, kid.position);
    if (uses_nothing) step.report(EventKind::UseAtNothing, kid.position);
}

}  // namespace candles::gamenet
