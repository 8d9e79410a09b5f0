#include "candles/gamenet/pieces/tools.hpp"

namespace candles::gamenet {
namespace {

void read_edges(Reading& in, Vec2 point) {
    for (const double metres : {point.x, point.z, kHouseWidth - point.x, kHouseDepth - point.z})
        in.metres(metres);
}

void read_tools(Reading& in, const Step& step) {
    const Searchlight& light = step.was.light;
    const Hand& hand = step.was.hand;
    in.flag(step.giant.light);
    in.choice(light.phase);
    in.time(light.left);
    in.time(light.cooldown);
    in.choice(hand.phase);
    in.one_of(kCandleCount + 1, count_lit(step.now.candles));
    read_edges(in, step.giant.aim);
}

}  // namespace

void Sweep::read(Reading& in, const Step& step, int /*slot*/) {
    const Searchlight& light = step.was.light;
    read_tools(in, step);
    read_edges(in, light.place);
    in.pair(light.direction);
    in.angle(light.direction, step.giant.light_stick);
    in.pair(step.chance.light_way);
}

void Sweep::apply(Step& step, int /*slot*/) const {
    constexpr core::PerEnum<LightPhase, EventKind> kBegins{
        {EventKind::LightOff, EventKind::LightWarning, EventKind::LightOn}};
    Searchlight& light = step.now.light;
    const Frame frame = frame_toward(light.direction);
    light.place =
        on_the_map(off_aim ? step.giant.aim + *off_aim : light.place + frame.back(drift.value_or(Vec2{})));
    if (way || turn) light.direction = unit(way.value_or(frame.back({1, turn.value_or(0)})), frame.along);
    light.left = left.after(light.left);
    light.cooldown = cooldown.after(light.cooldown);
    if (phase != light.phase) step.report(kBegins[phase], light.place);
    light.phase = phase;
}

void Reach::read(Reading& in, const Step& step, int /*slot*/) {
    const Hand& hand = step.was.hand;
    read_tools(in, step);
    in.flag(step.giant.reach);
    in.flag(hand.armed);
    in.flag(step.has(EventKind::CandleOut));
    in.time(hand.left);
    in.time(hand.cooldown);
}

void Reach::apply(Step& step, int /*slot*/) const {
    Hand& hand = step.now.hand;
    if (armed && !hand.armed) step.report(EventKind::HandArmed, step.now.monster.position);
    hand.armed = armed;
    if (off_aim) hand.place = on_the_map(step.giant.aim + *off_aim);
    hand.left = left.after(hand.left);
    hand.cooldown = cooldown.after(hand.cooldown);
    if (phase == hand.phase) return;
    hand.phase = phase;
    if (phase == HandPhase::Shadow) step.report(EventKind::HandShadow, hand.place);
    if (phase == HandPhase::Down) step.report(EventKind::HandDown, hand.place);
    if (phase == HandPhase::Up) step.report(EventKind::HandUp, hand.place);
}

void Strike::read(Reading& in, const Step& step, int /*slot*/) {
    const State& was = step.was;
    const State& now = step.now;
    const Vec2 from = step.kid_from();
    in.flag(now.kid.hidden());
    in.tile(from);
    in.tile(now.kid.position);

    in.flag(was.light.has_spotted);
    in.choice(was.light.phase);
    in.choice(now.light.phase);
    in.time(was.light.left);
    in.pass(was.light.place - from, now.light.place - now.kid.position);

    in.choice(was.hand.phase);
    in.choice(now.hand.phase);
    in.time(was.hand.left);
    in.pass(now.hand.place - from, now.hand.place - now.kid.position);
}

void Strike::apply(Step& step, int /*slot*/) const {
    State& now = step.now;
    if (has_spotted && !now.light.has_spotted) {
        step.report_felt(EventKind::LightHit, Feeling::LightHit, now.kid.position);
        now.unread.alert = now.kid.position;
    }
    now.light.has_spotted = has_spotted;
    if (grab == Grab::Misses) step.report_felt(EventKind::HandMissed, Feeling::HandMissed, now.hand.place);
    if (grab == Grab::Catches) step.end(Cause::Hand);
}

}  // namespace candles::gamenet
