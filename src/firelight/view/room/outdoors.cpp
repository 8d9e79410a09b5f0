#include "firelight/view/room/outdoors.hpp"

namespace firelight::view {
namespace {

struct Hour {
    std::array<Color, 4> sky;    // from the top down
    std::array<Color, 3> trees;  // far to near
    std::array<Color, 3> snow;   // shadow to light
    Color disc;
    Vec disc_at;
};

constexpr Hour kMidnight{.sky = {kNight, kDusk, kSlate, mix(kSlate, kFrost, 0.4F)},
                         .trees = {mix(kNight, kDusk, 0.6F), mix(kInk, kNight, 0.6F), kVoid},
                         .snow = {kNight, kDusk, kSlate},
                         .disc = kSnow,
                         .disc_at = {54, 41}};
constexpr Hour kSunrise{.sky = {kFrost, kPale, kAmber, kFlame},
                        .trees = {mix(kRose, kSlate, 0.45F), kSlate, kDusk},
                        .snow = {kFrost, kPale, kSnow},
                        .disc = rgb(0xfffdf0),
                        .disc_at = {66, 51}};

void draw_sky(const Canvas& canvas, const Hour& hour) {
    canvas.shade({0, 0, kRoom.w, kTreelineRow}, [&](int x, int y) {
        const float halo = recoil(length(Vec{x, y} - hour.disc_at), 30);
        const float cloud = noise(Vec{x, y * 7} * 0.045F, 3);
        return tone(hour.sky, progress(static_cast<float>(y), 26, 62) * 1.9F + halo * 2.2F + cloud * 0.7F -
                                  0.3F + dither(x, y) * 0.6F);
    });
    canvas.ellipse(hour.disc_at, {4.5F, 4.5F}, hour.disc);
    const Color mare = mix(hour.disc, hour.sky.back(), 0.35F);
    for (const Vec spot : {Vec{-2, -1}, Vec{1, 1}, Vec{0, 2}, Vec{1, -3}})
        canvas.line(hour.disc_at + spot, hour.disc_at + spot + Vec{1, 0}, mare);
}

void draw_forest(const Canvas& canvas, const Hour& hour) {
    for (int depth = 0; depth < 2; ++depth) {
        const Color needles = hour.trees.at(static_cast<std::size_t>(depth));
        for (int x = 0; x < kRoom.w; x += 5 + depth * 2) {
            const float tip = 45 + 3 * static_cast<float>(depth) + 9 * scatter(x, depth);
            draw_fir(canvas, {x, tip}, kTreelineRow + 4 - tip, needles, {});
        }
    }
    // The dark between the trunks, for eyes to show against.
    canvas.shade({0, 54, kRoom.w, kTreelineRow - 52}, [&](int x, int y) {
        const bool trunk = y > 62 && scatter(x, 9) > 0.84F;
        return !trunk && progress(static_cast<float>(y), 54, 63) > dither(x, y)
                   ? mix(hour.trees[2], hour.trees[1], 0.3F)
                   : Color{};
    });
}

void draw_snowfield(const Canvas& canvas, const Hour& hour) {
    canvas.shade({0, kTreelineRow - 2, kRoom.w, kFloorRow}, [&](int x, int y) {
        const float out = static_cast<float>(y - kTreelineRow) + 1.5F * wobble(static_cast<float>(x) / 11, 4);
        if (out < 0) return Color{};
        const float drift = noise(Vec{x + y * 2, y * 6} * 0.07F, 8);
        return tone(hour.snow, progress(out, 0, 5) * 1.5F + drift * 1.1F - 0.2F + dither(x, y) * 0.5F);
    });
}

Surface paint_outdoors(const Hour& hour) {
    Surface picture(kRoom.w, kFloorRow);
    const Canvas canvas(picture);
    draw_sky(canvas, hour);
    draw_forest(canvas, hour);
    draw_snowfield(canvas, hour);
    for (const Vec tip : {Vec{97, 30}, Vec{40, 41}, Vec{233, 36}, Vec{268, 42}}) {
        draw_fir(canvas, tip, kTreelineRow + 5 - tip.y, hour.trees[2], hour.snow[1]);
    }
    return picture;
}

}  // namespace

void draw_fir(const Canvas& canvas, Vec tip, float height, Color needles, Color snow) {
    const int seed = whole(tip.x * 7 + tip.y);
    const float tier_height = 2.5F + height / 16;
    const int reach = whole(height * 0.3F) + 2;
    canvas.shade({whole(tip.x) - reach, whole(tip.y), 2 * reach + 1, whole(height)}, [&](int x, int y) {
        const int side = x - whole(tip.x);
        const auto out = static_cast<float>(std::abs(side));
        // Boughs droop as they reach out, and end in ragged needles.
        const float down = static_cast<float>(y) - tip.y - out * 0.35F - 1.6F * scatter(x, seed);
        if (down < 0) return side == 0 ? needles : Color{};
        const float tier = down / tier_height + (side < 0 ? 0.4F : 0);
        const float bough = mix(0.75F, 1.1F, scatter(whole(tier), seed, side < 0 ? 1 : 0));
        const float span = down * 0.29F * bough * mix(0.45F, 1.0F, fraction(tier)) + 0.6F;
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
    static const Surface kByNight = paint_outdoors(kMidnight);
    const Canvas canvas = frame.lit(Mark::SelfLit).clipped(opening);
    canvas.stamp(kByNight, {});
    if (stage.daylight > 0) {
        static const Surface kByDay = paint_outdoors(kSunrise);
        canvas.faded(stage.daylight).stamp(kByDay, {});
    }
    const Canvas air = canvas.faded(1 - stage.daylight);
    draw_snowfall(air, opening, {.flakes = 26, .drift = {3, 5}, .color = faded(kSlate, 0.7F)},
                  sight.moment.seconds);
    draw_snowfall(air, opening, {.flakes = 9, .drift = {9, 13}, .color = kFrost}, sight.moment.seconds);
    if (stage.moonlight < 1) canvas.fill(opening, faded(kVoid, 1 - stage.moonlight));
}

}  // namespace firelight::view
