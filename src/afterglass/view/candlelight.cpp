#include "afterglass/view/candlelight.hpp"

#include <algorithm>

#include "engine/pixels/noise.hpp"

namespace afterglass::view {
namespace {

// From a span's edge to its flame. The dimmest is still far from the dark, in hue and in brightness.
constexpr std::array kCandleTones{rgb(0x9c6040), rgb(0xa86a44), rgb(0xb47448), rgb(0xc0804c),
                                  rgb(0xcc8c54), rgb(0xd8985c), rgb(0xe4a868)};
constexpr float kFlameHeight = 6;
constexpr float kCandleReach = 23;
constexpr Color kHaze = faded(rgb(0x625850), 0.56F);

void shine(Layer& light, const SeenCandle& candle, float seconds) {
    const Rect box = overlap(columns_of(candle.span), light.box);
    const Vec flame =
        feet_at(candle.spot) + Vec{engine::wobble(seconds * 2.1F, candle.id) * 0.8F, -kFlameHeight};
    const float brightness = 0.86F + (0.09F * engine::wobble(seconds * 2.7F, candle.id + 1)) +
                             (0.04F * engine::wobble(seconds * 6.3F, candle.id + 2));
    const float steps = brightness * static_cast<float>(kCandleTones.size());
    for (int y = box.y; y < box.bottom(); ++y) {
        Color* row = light.row(y);
        for (int x = box.x; x < box.right(); ++x) {
            const Vec off = Vec{x, y} + Vec{0.5F, 0.5F} - flame;
            const float near = std::max(0.0F, 1 - (length(off) / kCandleReach));
            const Color tone =
                engine::tone(kCandleTones, (near * (0.4F + near * 0.7F) * steps) + engine::dither(x, y));
            Color& pixel = row[x - light.box.x];
            if (tone.g > pixel.g) pixel = tone;
        }
    }
}

}  // namespace

void haze_the_light(const Brush& brush, const Sight& sight) {
    // Spans overlap, and each column is hazed once.
    std::array<std::array<bool, kWidth + 1>, kMostFloors> lit{};
    for (const SeenCandle& candle : sight.seen.candles) {
        const Rect columns = columns_of(candle.span);
        for (int x = columns.x; x < columns.right(); ++x) lit[candle.span.level][x] = true;
    }
    for (int level = 0; level < sight.seen.floors; ++level) {
        for (int x = 0, from = 0; x <= kWidth; ++x) {
            if (lit[level][x]) continue;
            if (x > from)
                brush.paint.fill({from, floor_row(level) - kRoomHeight, x - from, kRoomHeight}, kHaze);
            from = x + 1;
        }
    }
}

void light_the_tain(const Brush& brush, const Sight& sight) {
    brush.set_light(inside_box(sight.seen.floors), kTainDark);
    for (const SeenCandle& candle : sight.seen.candles) {
        shine(brush.light_layer(), candle, sight.restless_seconds());
        // The boards under it mark the span as on a ruler.
        const Rect columns = columns_of(candle.span);
        brush.set_light({columns.x, columns.bottom(), columns.w, 1}, kCandleTones[4]);
    }
}

}  // namespace afterglass::view
