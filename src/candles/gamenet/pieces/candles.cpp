#include "candles/gamenet/pieces/candles.hpp"

namespace candles::gamenet {

void Flame::read(Reading& in, const Step& step, int candle) {
    const Kid& kid = step.was.kid;
    const Vec2 flame = step.house->candles[candle];
    const Frame frame = frame_toward(flame - kid.position);
    in.flag(step.was.candles[candle].lit);
    in.number(step.was.candles[candle].progress);
    in.flag(step.kid.blow);
    in.flag(step.kid.creep);
    in.flag(step.kid.use);
    in.flag(kid.hidden());
    in.flag(kid.crawling);
    in.metres(distance(kid.position, flame));
    in.vector(frame.of(kid.velocity));
    in.vector(frame.of(step.kid.stick));
    in.line(kid.position, flame);
}

void Flame::apply(Step& step, int candle) const {
    State& now = step.now;
    const Vec2 flame = step.house->candles[candle];
    if (gain && step.was.kid.blowing != candle) step.report(EventKind::BlowBegan, flame, candle);
    now.candles[candle] = {lit, now.candles[candle].progress + gain.value_or(0)};
    if (blown) now.kid.blowing = candle;
    if (!blown && now.kid.blowing == candle) now.kid.blowing = kNone;

    if (lit || !step.was.candles[candle].lit) return;
    step.report_felt(EventKind::CandleOut, Feeling::CandleOut, flame, candle);
    step.report(EventKind::Thump, flame);
    now.unread.alert = flame;
}

}  // namespace candles::gamenet
