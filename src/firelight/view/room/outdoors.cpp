#include "firelight/view/room/outdoors.hpp"

#include <algorithm>

namespace firelight::view {
namespace {

// You, as the cabin sees you: two strides, then the axe up and the axe down.
constexpr auto kStride = sprite<R"(
    ...44...
    ...C3...
    ..4433..
    ..4333..
    ..4332..
    ...332..
    ..3..2..
    .33..22.
)">(kPalette);
constexpr auto kPassing = sprite<R"(
    ...44...
    ...C3...
    ..4433..
    ..4333..
    ..4332..
    ...332..
    ...32...
    ..332...
)">(kPalette);
constexpr auto kArmsUp = sprite<R"(
    ....4.55
    ...4..3.
    ..444...
    ..4C3...
    ..4433..
    ...433..
    ...332..
    ...332..
    ..3..2..
    .33..22.
)">(kPalette);
constexpr auto kArmsDown = sprite<R"(
    ..44....
    ..C33...
    ..4433..
    .4.333..
    53.332..
    5.3..2..
    .33..22.
)">(kPalette);

struct Hour {
    std::array<Color, 4> sky;  // from the top down
    Land land;
    Color disc;
    Vec disc_at;
};

constexpr Hour kMidnight{.sky = {kNight, kDusk, kSlate, mix(kSlate, kFrost, 0.4F)},
                         .land = {.trees = {mix(kNight, kDusk, 0.6F), mix(kInk, kNight, 0.6F), kVoid},
                                  .snow = {kNight, kDusk, mix(kDusk, kSlate, 0.6F)}},
                         .disc = kSnow,
                         .disc_at = {51, 41}};
constexpr Hour kSunrise{
    .sky = {mix(kRose, kFrost, 0.5F), kPale, mix(kPale, kAmber, 0.6F), kFlame},
    .land = {.trees = {mix(kRose, kSlate, 0.45F), kSlate, kDusk}, .snow = {kFrost, kPale, kSnow}},
    .disc = rgb(0xfffdf0),
    .disc_at = kSun};

void draw_sky(const Canvas& canvas, const Hour& hour) {
    canvas.shade({0, 0, kRoom.w, kTreelineRow}, [&](int x, int y) {
        const float halo = recoil(length(Vec{x, y} - hour.disc_at), 30);
        const float cloud = noise(Vec{x, y * 7} * 0.045F, 3);
        return tone(hour.sky, progress(static_cast<float>(y), 26, 62) * 1.9F + halo * 2.2F + cloud * 0.7F -
                                  0.3F + dither(x, y) * 0.3F + 0.15F);
    });
    canvas.ellipse(hour.disc_at, {5, 5}, hour.disc);
    const Color mare = mix(hour.disc, hour.sky.back(), 0.35F);
    for (const Vec spot : {Vec{-2, -1}, Vec{1, 1}, Vec{0, 2}, Vec{1, -3}})
        canvas.line(hour.disc_at + spot, hour.disc_at + spot + Vec{1, 0}, mare);
}

void draw_forest(const Canvas& canvas, const Land& land) {
    for (int depth = 0; depth < 2; ++depth) {
        const Color needles = land.trees.at(static_cast<std::size_t>(depth));
        for (int x = 0; x < kRoom.w; x += 7 + depth * 4) {
            const float tip = 49 - 4 * static_cast<float>(depth) + 8 * scatter(x, depth);
            draw_fir(canvas, {x, tip}, kTreelineRow + 4 - tip, needles, {});
        }
    }
    // The dark between the trunks, for eyes to show against.
    canvas.shade({0, 54, kRoom.w, kTreelineRow - 52}, [&](int x, int y) {
        return static_cast<float>(y) > 54 + 7 * noise(static_cast<float>(x) / 2, 3)
                   ? mix(land.trees[2], land.trees[1], 0.3F)
                   : Color{};
    });
}

void draw_snowfield(const Canvas& canvas, const Land& land) {
    canvas.shade({0, kTreelineRow - 2, kRoom.w, kFloorRow}, [&](int x, int y) {
        const float out = static_cast<float>(y - kTreelineRow) + 1.5F * wobble(static_cast<float>(x) / 11, 4);
        if (out < 0) return Color{};
        const float drift = noise(Vec{x + y * 2, y * 6} * 0.07F, 8);
        return tone(land.snow, progress(out, 0, 5) * 1.5F + drift * 1.1F - 0.2F + dither(x, y) * 0.25F);
    });
}

Surface paint_outdoors(const Hour& hour) {
    Surface picture(kRoom.w, kFloorRow);
    const Canvas canvas(picture);
    draw_sky(canvas, hour);
    draw_land(canvas, hour.land);
    return picture;
}

// Out to the treeline, to work, and back; always to the right of the hunter's face.
void draw_errand(const Canvas& canvas, const Sight& sight) {
    const TripSeen& trip = sight.percept.trip;
    if (trip.errand != Errand::Wood || sight.moment.scene == Scene::Death) return;
    const float through = sight.through(trip.timer);
    const float out = progress(through, 0.08F, 0.3F) - progress(through, 0.75F, 0.97F);
    const float beat = fraction(sight.elapsed(trip.timer) * (out < 1 ? 3 : 1.5F));
    Sprite figure = beat < 0.5F ? kStride : kPassing;
    if (out >= 1) figure = beat < 0.6F ? kArmsUp.with(kPalette) : kArmsDown.with(kPalette);
    const Vec foot =
        mix(Vec{kWindow.right() + 4, kTreelineRow + 3}, Vec{kWindow.right() - 11, kTreelineRow}, out);
    canvas.blit(figure, foot - Vec{figure.w / 2, figure.h}, {.flip = through > 0.75F});
}

void draw_light_snow(const Canvas& canvas, Rect opening, float seconds) {
    draw_snowfall(canvas, opening, {.flakes = 26, .drift = {3, 5}, .color = faded(kSlate, 0.7F)}, seconds);
    draw_snowfall(canvas, opening, {.flakes = 9, .drift = {9, 13}, .color = kFrost}, seconds);
}

}  // namespace

void draw_land(const Canvas& canvas, const Land& land) {
    draw_forest(canvas, land);
    draw_snowfield(canvas, land);
    for (const Vec tip : {Vec{108, 24}, Vec{35, 36}, Vec{233, 36}, Vec{268, 42}}) {
        draw_fir(canvas, tip, kTreelineRow + 5 - tip.y, land.trees[2], land.snow[1]);
    }
}

void draw_fir(const Canvas& canvas, Vec tip, float height, Color needles, Color snow) {
    const int seed = whole(tip.x * 7 + tip.y);
    const float tier_height = 2.5F + height / 16;
    const int reach = whole(height * 0.38F) + 2;
    canvas.shade({whole(tip.x) - reach, whole(tip.y), 2 * reach + 1, whole(height)}, [&](int x, int y) {
        const int side = x - whole(tip.x);
        const auto out = static_cast<float>(std::abs(side));
        // Boughs droop as they reach out, and end in ragged needles.
        const float down =
            static_cast<float>(y) - tip.y - out * 0.35F - std::min(2.5F, height / 40) * scatter(x, seed);
        if (down < 0) return side == 0 ? needles : Color{};
        const float tier = down / tier_height + (side < 0 ? 0.4F : 0);
        const float bough = mix(0.75F, 1.1F, scatter(whole(tier), seed, side < 0 ? 1 : 0));
        const float span = down * 0.34F * bough * mix(0.45F, 1.0F, fraction(tier)) + 0.6F;
        if (out > span) return Color{};
        const bool laden = snow.a != 0 && out > span - 1.2F - height / 50 && fraction(tier) < 0.8F &&
                           (side < 0 || scatter(whole(tier), seed) > 0.6F);
        return laden ? snow : needles;
    });
}

void draw_snowfall(const Canvas& canvas, Rect area, const Snowfall& snow, float seconds) {
    for (int flake = 0; flake < snow.flakes; ++flake) {
        const Vec blown = snow.drift * (seconds * mix(0.7F, 1.3F, scatter(flake, snow.flakes, 1)));
        const float eddy = 4 * wobble(seconds * 0.6F + scatter(flake, 4) * 9, flake);
        const Vec size{area.w, area.h};
        const Vec at{fraction(scatter(flake, snow.flakes, 2) + (blown.x + eddy) / size.x) * size.x,
                     fraction(scatter(flake, snow.flakes, 3) + blown.y / size.y) * size.y};
        canvas.fill({area.x + whole(at.x), area.y + whole(at.y), snow.size, snow.size}, snow.color);
    }
}

void draw_outdoors(Frame& frame, Rect opening, const Sight& sight, const Stage& stage) {
    const Canvas canvas = frame.lit(Mark::SelfLit).clipped(opening);
    const bool first_night = sight.later == nullptr || sight.percept.night == 1;
    if (first_night) {
        static const Surface kByNight = paint_outdoors(kMidnight);
        canvas.stamp(kByNight, {});
    } else {
        sight.later->outdoors(canvas, sight, stage);
    }
    if (stage.daylight > 0 && sight.percept.phase != Phase::Day) {
        static const Surface kAtSunrise = paint_outdoors(kSunrise);
        canvas.faded(stage.daylight).stamp(kAtSunrise, {});
    }
    if (sight.percept.sky != Sky::Blizzard) draw_errand(canvas, sight);
    if (first_night) draw_light_snow(canvas.faded(1 - stage.daylight), opening, sight.moment.seconds);
    if (stage.moonlight < 1) canvas.fill(opening, faded(kVoid, 1 - stage.moonlight));
}

}  // namespace firelight::view
