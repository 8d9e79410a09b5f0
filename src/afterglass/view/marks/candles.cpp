#include "afterglass/view/marks/candles.hpp"

#include "afterglass/rules/tuning.hpp"
#include "afterglass/view/sprite_rows.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::marks {
namespace {

using engine::sprite;

constexpr int kTallestCandle = 6;
constexpr double kHollowsReach = Tuning{}.unlit[UnlitKind::Hollow].wax_reach;

constexpr auto kWax = sprite<R"(
    vvf
    7fe
    7fk
    ffk
    fek
    fej
)">(kPalette);
static_assert(kWax.h == kTallestCandle);

constexpr auto kDish = sprite<R"(
    kujji
)">(kPalette);

constexpr auto kTallFlame = sprite<R"(
    .u.
    .v.
    uvu
    t7t
)">(kPalette);

constexpr auto kLeaningFlame = sprite<R"(
    t..
    uu.
    uvt
    t7t
)">(kPalette);

constexpr auto kGutteringFlame = sprite<R"(
    ....
    ....
    st..
    .tu.
)">(kPalette);

Vec foot_of_candle(Spot spot) {
    return {engine::whole(static_cast<float>(spot.x)), floor_row(spot.level) - 1};
}

/// Gives the place of its wick.
Vec draw_wax(const engine::Canvas& canvas, Spot spot, int tall, Color tint = {}) {
    const Vec foot = foot_of_candle(spot);
    canvas.blit(kDish, foot - Vec{2, 0}, {.tint = tint});
    canvas.blit(rows_of(kWax, 0, tall), foot - Vec{1, tall}, {.tint = tint});
    return foot - Vec{0, tall + 1};
}

/// Whatever is taking a candle's wax, if anything is.
const SeenUnlit* gnawer_of(const Percept& seen, const SeenCandle& candle) {
    for (const SeenUnlit& unlit : seen.unlit) {
        if (unlit.aim == Aim::Candle && unlit.at_work && unlit.target == candle.id) return &unlit;
        if (unlit.kind == UnlitKind::Hollow && unlit.stair == kNone &&
            within(unlit.at, candle.spot, kHollowsReach))
            return &unlit;
    }
    return nullptr;
}

/// In the floor, for a shade often stands where the candle does.
void draw_wax_gauge(const Brush& brush, Vec foot, float left, bool gnawed) {
    constexpr int kFull = 11;
    const Rect gauge{engine::whole(foot.x) - (kFull / 2), engine::whole(foot.y) + 2, kFull, 1};
    brush.bright.fill(gauge.grown(1), kInk);
    brush.bright.fill(gauge, kIron);
    brush.bright.fill({gauge.x, gauge.y, 1 + engine::whole(left * (kFull - 0.01F)), 1},
                      gnawed ? kGlare : kBone);
}

void draw_candle(const Brush& brush, const Sight& sight, const SeenCandle& candle) {
    const float left = engine::clamp01(static_cast<float>(candle.wax / LightTuning{}.wax));
    const int tall = 1 + engine::nearest(left * (kTallestCandle - 1));
    // It is edged, or it would be lost in its own light.
    const Vec foot = foot_of_candle(candle.spot);
    const int top = engine::whole(foot.y) - tall;
    brush.paint.fill({engine::whole(foot.x) - 2, top - 4, 5, 4}, faded(kUmber, 0.55F));
    brush.bright.fill({engine::whole(foot.x) - 2, top - 1, 5, tall + 1}, kUmber);
    const Vec wick = draw_wax(brush.bright, candle.spot, tall);
    const Vec corner = wick - Vec{1, 3};
    const float seconds = sight.restless_seconds();

    const SeenUnlit* gnawer = gnawer_of(sight.seen, candle);
    draw_wax_gauge(brush, foot, left, gnawer != nullptr);
    if (gnawer != nullptr) {
        // The flame is dragged toward the mouth, and wax goes after it.
        const bool from_right = gnawer->at.x > candle.spot.x;
        const bool rallies = engine::noise(seconds * 11, candle.id) > 0.62F;
        brush.glow.blit(rallies ? engine::Sprite(kLeaningFlame) : kGutteringFlame, corner,
                        {.flip = from_right});
        brush.bright.plot(wick + Vec{from_right ? 1 : -1, 1 + (tall / 3)}, kVoid);
        const Vec mouth = feet_at(gnawer->at) - Vec{0, 3};
        for (int crumb = 0; crumb < 4; ++crumb) {
            const float gone = engine::fraction((seconds * 1.1F) + (static_cast<float>(crumb) / 4) + 0.1F);
            brush.glow.plot(mix(wick, mouth, gone) - Vec{0, 3 * engine::arch(gone) * engine::scatter(crumb)},
                            mix(kAmber, kRust, gone));
        }
        return;
    }
    const float draught = sight.less_motion ? 0 : engine::wobble(seconds * 5, candle.id);
    const bool low = left < 0.12F && draught < 0.2F;
    const engine::Sprite flame = std::abs(draught) > 0.5F ? engine::Sprite(kLeaningFlame) : kTallFlame;
    brush.glow.blit(low ? engine::Sprite(kGutteringFlame) : flame, corner, {.flip = draught > 0});
}

void draw_lighting(const Brush& brush, Spot spot, float age) {
    const float share = age / 0.45F;
    if (share >= 1) return;
    const Vec wick = foot_of_candle(spot) - Vec{0, kTallestCandle + 2};
    for (int spark = 0; spark < 8; ++spark) {
        const Vec out =
            rotated(Vec{2 + (6 * engine::ease_out(share)), 0}, static_cast<float>(spark) * engine::kPi / 4);
        brush.glow.plot(wick + out + Vec{0.5F, 0.5F}, faded(kFlame, 2 * (1 - share)));
    }
}

void draw_dying(const Brush& brush, Spot spot, float age) {
    const float share = age / 2.6F;
    if (share >= 1) return;
    const Vec wick = draw_wax(brush.paint.dithered(3 * (1 - share)), spot, 1);
    brush.glow.plot(wick, faded(kRust, 1 - (2 * share)));
    for (int up = engine::whole(14 * share * share); static_cast<float>(up) < std::min(15.0F, 40 * share);
         ++up) {
        const auto height = static_cast<float>(up);
        const float curl = 0.18F * height * engine::wave((height * 0.13F) - (age * 0.7F), 1);
        brush.glow.plot(wick + Vec{curl + 0.5F, -1 - up}, faded(kAsh, 1 - share));
    }
}

}  // namespace

void draw_candles(const Brush& brush, const Sight& sight) {
    for (const SeenCandle& candle : sight.seen.candles) {
        if (brush.shows(room_box(2 * candle.spot.level + (candle.spot.x < kKeepWidth / 2 ? 0 : 1))))
            draw_candle(brush, sight, candle);
    }
    for (const auto& [event, age] : sight.recent) {
        if (event.kind == EventKind::CandleLit && !sight.less_motion) draw_lighting(brush, event.at, age);
        if (event.kind == EventKind::CandleDied) draw_dying(brush, event.at, age);
    }
}

void draw_candle_ghost(const engine::Canvas& canvas, Spot spot, Color tint) {
    canvas.blit(kTallFlame, draw_wax(canvas, spot, kTallestCandle, tint) - Vec{1, 3}, {.tint = tint});
}

}  // namespace afterglass::view::marks
