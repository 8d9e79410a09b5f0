#include "candles/gamenet/pieces/ending.hpp"

namespace candles::gamenet {

void Ending::read(Reading& in, const Step& step, int /*slot*/) {
    const Monster& was = step.was.monster;
    const State& now = step.now;
    const Vec2 from = step.kid_from();
    const Vec2 first = from - was.position;
    const Vec2 last = now.kid.position - now.monster.position;
    in.one_of(kCandleCount + 1, count_lit(now.candles));
    in.flag(now.monster.awake);
    in.flag(now.kid.hidden());
    in.pass(first, last);
    in.time(was.stuck_for);
    in.time(now.monster.stuck_for);
    in.tile(from);
    in.tile(now.kid.position);
    in.tile(now.monster.position);
    in.line(was.position, from);
    in.line(now.monster.position, now.kid.position);
}

void Ending::apply(Step& step, int /*slot*/) const {
    constexpr core::PerEnum<Outcome, Cause> kCaughtBy{
        {Cause::None, Cause::None, Cause::Touch, Cause::Arm, Cause::Vent}};
    if (outcome != Outcome::Nothing) step.end(kCaughtBy[outcome]);
}

}  // namespace candles::gamenet
