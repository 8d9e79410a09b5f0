#include "firelight/view/room/flame.hpp"

#include <algorithm>

namespace firelight::view {
namespace {

constexpr std::array kHeatRamp{kCoal, mix(kCoal, kEmber, 0.5F), kEmber, kAmber, kAmber, kFlame};
constexpr std::array kSaltRamp{rgb(0x2338b0), rgb(0x3672f0), rgb(0x3672f0),
                               rgb(0x74c4ff), rgb(0x74c4ff), kSnow};

constexpr float kEvenLick = 0.55F;  // the noise at which a lick neither adds heat nor takes it

Color heat_color(float step, float blue) { return mix(tone(kHeatRamp, step), tone(kSaltRamp, step), blue); }

}  // namespace

void draw_flame(Frame& frame, const Flame& flame, float seconds) {
    if (flame.size.x < 1 || flame.size.y < 1) return;
    const Canvas glow = frame.glow();
    const float half = flame.size.x / 2;
    const float tongue = 1.9F + half * 0.1F;  // the width of one lick of flame
    const float rise = seconds * (26 + flame.size.y * 0.55F);
    const int rows = whole(flame.size.y * 1.25F);
    std::array<Color, kHeatRamp.size()> heats{};
    for (std::size_t step = 0; step < heats.size(); ++step)
        heats[step] = heat_color(static_cast<float>(step), flame.blue);
    for (int row = 0; row < rows; ++row) {
        const auto height = static_cast<float>(row);
        const float up = height / flame.size.y;
        const float sway = wobble((height - rise) / 13, flame.seed) * half * 0.32F * up +
                           flame.lean * up * up * flame.size.y * 0.6F;
        const float width = half * mix(0.62F, 1.0F, ease_out(progress(up, 0, 0.22F))) * (1 - 0.22F * up);
        const float raggedness = 0.5F + arch(clamp01(up * 0.7F)) * 0.55F;
        NoiseRow licks((height - rise) / (tongue * 3.4F), flame.seed);
        const auto color_at = [&](int x) {
            const float across = static_cast<float>(x) + 0.5F - sway;
            const float out = across / width;
            const float steady = (1 - out * out) * 0.9F - up * 0.92F;
            if (steady + (1 - kEvenLick) * raggedness <= 0) return Color{};  // no lick could reach here
            const float lick = licks.at(across / tongue + 40);
            const float heat = steady + (lick - kEvenLick) * raggedness;
            return heat <= 0 ? Color{} : tone(heats, heat * 8.6F);
        };
        // A row is filled in runs of one colour.
        const int last = whole(sway + width);
        int from = whole(sway - width);
        Color running{};
        for (int x = from; x <= last + 1; ++x) {
            const Color color = x <= last ? color_at(x) : Color{};
            if (color == running) continue;
            if (running.a != 0)
                glow.fill(fine(Rect{whole(flame.base.x) + from, whole(flame.base.y) - row, x - from, 1}),
                          running);
            from = x;
            running = color;
        }
    }
}

void draw_candle_flame(Frame& frame, Vec base, float seconds) {
    const Canvas glow = frame.glow();
    const Vec belly = fine(base) + Vec{1, -2};
    const Vec tip = belly + Vec{1.5F * wobble(seconds * 4, 15), wobble(seconds * 7, 16) - 7};
    glow.limb(belly, tip, 2.6F, 0.6F, kAmber);
    glow.limb(belly, mix(belly, tip, 0.5F), 1.5F, 0.6F, kFlame);
}

void draw_sparks(Frame& frame, const Flame& flame, int count, float seconds) {
    const Canvas glow = frame.glow();
    for (int spark = 0; spark < count; ++spark) {
        const float flights = seconds / mix(1.1F, 2.3F, scatter(spark, flame.seed)) + scatter(spark, 1);
        const int flight = whole(flights) * 31 + spark;
        const float age = fraction(flights);
        const float height =
            flame.size.y * 0.4F + age * (14 + flame.size.y * mix(0.5F, 1.4F, scatter(flight, 2)));
        const float drift = (scatter(flight, 3) - 0.5F) * flame.size.x * (0.6F + age) +
                            age * (9 * wobble(age * 3, flight) + flame.lean * 30);
        const Vec at = fine(flame.base + Vec{drift, -height});
        const int size = age < 0.55F ? 2 : 1;
        glow.fill({whole(at.x), whole(at.y), size, size + (age < 0.25F ? 1 : 0)},
                  heat_color((1 - age) * 5.5F, flame.blue));
    }
}

void draw_smoke(const Canvas& canvas, Vec from, float thickness, float seconds) {
    constexpr int kPuffs = 9;
    for (int puff = 0; puff < kPuffs; ++puff) {
        const float age = fraction(seconds / 5 + static_cast<float>(puff) / kPuffs);
        const Vec at = from + Vec{age * 14 * wobble(age * 2.5F - seconds * 0.3F, 5), -age * 62};
        const float radius = 2.5F + age * 8;
        canvas.haze(at, {radius, radius * 1.5F}, faded(kAsh, thickness * arch(age) * (1 - age)));
    }
}

}  // namespace firelight::view
