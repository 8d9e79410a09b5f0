#include "afterglass/rules/light.hpp"

namespace afterglass {

Stretch span_of(const Candle& candle, const Keep& keep, const Tuning& tuning) {
    const LightTuning& light = tuning.light;
    const auto [level, x] = candle.spot;
    const int side = x < kKeepWidth / 2 ? 0 : 1;
    const Stretch room = floor_of((2 * level) + side);
    const double radius = light.least_radius + (light.extra_radius * candle.wax / light.wax);
    Stretch span{level, std::max(room.from, x - radius), std::min(room.to, x + radius)};
    if (level != keep.floors - 1) return span;

    // A rift swallows light, so none reaches its far side. A candle on the rift itself shines inward.
    const double rift = kRiftX[side];
    if (x > rift || (x == rift && side == 0)) {
        span.from = std::max(span.from, rift + light.rift_dark);
    } else {
        span.to = std::min(span.to, rift - light.rift_dark);
    }
    return span;
}

Light::Light(const State& state, const Tuning& tuning) {
    const auto before = [](const Stretch& a, const Stretch& b) {
        return a.level != b.level ? a.level < b.level : a.from < b.from;
    };
    int count = 0;
    for (int candle = 0; candle < state.candles.size(); ++candle) {
        const Stretch span = spans_[candle] = span_of(state.candles[candle], state, tuning);
        if (span.to < span.from) continue;
        int place = count++;
        for (; place > 0 && before(span, stretches_[place - 1]); --place)
            stretches_[place] = stretches_[place - 1];
        stretches_[place] = span;
    }

    int merged = 0;
    for (int i = 0; i < count; ++i) {
        const Stretch span = stretches_[i];
        if (merged > 0 && stretches_[merged - 1].holds({span.level, span.from})) {
            stretches_[merged - 1].to = std::max(stretches_[merged - 1].to, span.to);
        } else {
            stretches_[merged++] = span;
            ++first_[span.level + 1];
        }
    }
    for (int level = 0; level < kMostFloors; ++level) first_[level + 1] += first_[level];
}

}  // namespace afterglass
