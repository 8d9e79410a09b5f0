#include "firelight/view/later/room/skies.hpp"

#include <algorithm>

#include "firelight/view/horrors/visit.hpp"
#include "firelight/view/later/room/weather.hpp"
#include "firelight/view/room/outdoors.hpp"

namespace firelight::view::nights {
namespace {

constexpr auto kSickleMoon = sprite<R"(
    ...455..
    .4554...
    .554....
    455.....
    555.....
    555.....
    4554....
    .5554..4
    .4555554
    ...4554.
)">(kPalette);

constexpr int kHorizon = 64;  // below it the forest hides all of the sky
constexpr Vec kBloodMoon{81, 44};
constexpr float kBloodMoonRadius = 9.5F;

constexpr std::array kAuroraRamp{rgb(0x0a1422), rgb(0x102836), rgb(0x16484a),
                                 rgb(0x207860), rgb(0x3cb484), rgb(0x9cf0b8)};
constexpr std::array kWhiteOutRamp{kDusk, kSlate, mix(kSlate, kFrost, 0.5F), kFrost, mix(kFrost, kSnow, 0.5F),
                                   kSnow};
constexpr std::array kBuriedRamp{kVoid,         rgb(0x16122c), rgb(0x262048),
                                 rgb(0x3a3468), rgb(0x54508c), rgb(0x7c7cb4)};
constexpr std::array kStillRamp{kVoid, kInk, kNight, kDusk, kSlate, kFrost};
constexpr std::array kRedSkyRamp{kVoid, rgb(0x1e0812), kClot, rgb(0x5a1020), kBlood, rgb(0xa82028)};
constexpr std::array kRedMoonRamp{kBlood, rgb(0xb82020), rgb(0xe83824), rgb(0xff6438), rgb(0xff9858)};

constexpr Land kGreenLand{{rgb(0x143438), rgb(0x0c1e26), kVoid},
                          {rgb(0x14303c), rgb(0x285458), rgb(0x488478)}};
constexpr Land kStillLand{{kSlate, kNight, kVoid}, {kSlate, kFrost, mix(kFrost, kSnow, 0.6F)}};
constexpr Land kRedLand{{rgb(0x240812), rgb(0x12060c), kVoid}, {kClot, kBlood, rgb(0xa02830)}};

template <const Land& Colors>
const Surface& painted() {
    static const Surface kPicture = [] {
        Surface picture(kRoom.w, kFloorRow);
        draw_land(Canvas{picture}, Colors);
        return picture;
    }();
    return kPicture;
}

// Paints a box row by row: `row_of(y)` gives a function from x to a step of the ramp.
void shade_rows(const Canvas& canvas, Rect box, Ramp ramp, auto row_of) {
    const Rect shown = overlap(box, canvas.area());
    for (int y = shown.y; y < shown.bottom(); ++y) {
        auto step_at = row_of(static_cast<float>(y));
        canvas.shade({shown.x, y, shown.w, 1}, [&](int x, int) {
            return tone(ramp, step_at(static_cast<float>(x)) + 0.5F * dither(x, y));
        });
    }
}

void draw_stars(const Canvas& canvas, int stars, float seconds) {
    for (int star = 0; star < stars; ++star) {
        const Vec at{kRoom.w * scatter(star, 1), 30 + 26 * scatter(star, 2)};
        canvas.plot(at, faded(kSnow, 0.25F + 0.75F * scatter(star, 3) * noise(seconds * 0.7F, star)));
    }
}

// Snow banked against the glass. It leaves the middle low, where the hunter's face is.
void draw_bank(const Canvas& canvas, float at_sides, float in_middle, Ramp ramp) {
    if (canvas.area() != kWindow) return;
    for (int x = kWindow.x; x < kWindow.right(); ++x) {
        const auto along = static_cast<float>(x);
        const float off = (along - kHunterFace.x - 6) / 35;
        const float out = off < 0 ? -off : off * 1.05F;
        const float top =
            kWindow.bottom() - mix(in_middle, at_sides, ease_in(clamp01(out))) - 3.5F * noise(along / 8, 5);
        canvas.shade({x, whole(top), 1, kWindow.h}, [&](int, int y) {
            const float depth = static_cast<float>(y - whole(top));
            const float layer = noise(Vec{along * 0.08F, depth * 0.55F}, 6);
            return tone(ramp, depth < 1 ? 5 : 2 + 1.8F * recoil(depth, 9) + layer + 0.5F * dither(x, y));
        });
    }
}

// Night 2: curtains of green light over a forest that stands in fog.
void draw_aurora(const Canvas& canvas, float seconds) {
    const Rect area = canvas.area();
    for (int column = area.x; column < area.right(); ++column) {
        const auto x = static_cast<float>(column);
        const float hem =
            45 + 7 * wobble(x / 21 + seconds * 0.07F, 1) + 2 * wobble(x / 7 - seconds * 0.16F, 2);
        const float ray = 0.45F + 0.75F * noise(x / 2.3F + seconds * 0.35F, 3);
        canvas.shade({column, 0, 1, kHorizon}, [&](int, int y) {
            const float up = hem - static_cast<float>(y);
            const float light = up < 0 ? recoil(-up, 4) : recoil(up, 26 * ray);
            return tone(kAuroraRamp,
                        0.4F + 2 * progress(-up, -4, 12) + 4.6F * light * ray + 0.5F * dither(column, y));
        });
    }
    draw_stars(canvas, 50, seconds);
    canvas.blit(kSickleMoon, {86, 36});
    canvas.stamp(painted<kGreenLand>(), {});
    for (int y = 62; y < 86; ++y) {
        NoiseRow banks(static_cast<float>(y) / 3, 4);
        const float thickness = arch(progress(static_cast<float>(y), 61, 86));
        canvas.shade({0, y, kRoom.w, 1}, [&](int x, int) {
            const float fog = thickness * banks.at(static_cast<float>(x) / 17 - seconds * 0.13F);
            return faded(kAuroraRamp[4], static_cast<float>(whole(fog * 3.5F + 0.5F * dither(x, y))) * 0.13F);
        });
    }
    draw_snowfall(canvas, area, {.flakes = 14, .drift = {-2, 6}, .color = faded(kAuroraRamp[5], 0.7F)},
                  seconds);
}

// F-COLD-5: sheets of snow, with a hole torn in them while the treeline shows.
void draw_white_out(const Canvas& canvas, const Sight& sight) {
    const bool buried = sight.percept.night > 3;
    const Ramp ramp = buried ? kBuriedRamp : kWhiteOutRamp;
    const float seconds = sight.moment.seconds;
    const TreelineSeen& treeline = sight.percept.treeline;
    const float torn = treeline.clarity > 0 && (treeline.eyes || treeline.grin > 0) ? 1 : 0;
    const auto visit = horrors::visit_of(sight);
    const float brightness = 1.4F - (visit ? 2.5F * visit->backlight : 0);
    const float slope = buried ? -1.6F : 4;
    const float blown = seconds * (buried ? -3.6F : 2.6F);
    shade_rows(canvas, kRoom, ramp, [&](float y) {
        return [&, y, sheets = NoiseRow(y / 9, 7), wisps = NoiseRow(y / 2.2F, 8)](float x) mutable {
            const float sheet = sheets.at((x - y * slope) / 30 - blown);
            const Vec from_face{(x - kHunterFace.x) / 30, (y - kHunterFace.y) / 14};
            const float hole = torn * clamp01(1 - dot(from_face, from_face));
            return (brightness + 2.3F * sheet + 0.9F * wisps.at(x / 13 - 2 * blown)) * (1 - hole);
        };
    });
    const Canvas glimpsed = canvas.faded(0.12F + 0.3F * noise(seconds * 0.7F, 9));
    for (const Vec tip : {Vec{99, 36}, Vec{43, 44}, Vec{236, 42}, Vec{264, 52}})
        draw_fir(glimpsed, tip, kTreelineRow + 10 - tip.y, ramp[0], {});
    const Vec speed = buried ? Vec{-150, 95} : Vec{170, 42};
    draw_gale(canvas, canvas.area(), {34, speed * 0.6F, ramp[4]}, seconds);
    draw_gale(canvas, canvas.area(), {16, speed, buried ? kFrost : rgb(0xffffff)}, seconds);
}

// F-CALM-1: a small hard moon in a ring of ice, and snow that has stopped where it was.
void draw_stillness(const Canvas& canvas, float seconds) {
    constexpr Vec kMoon{70, 40};
    shade_rows(canvas, {0, 0, kRoom.w, kHorizon}, kStillRamp, [&](float y) {
        return [&, y](float x) {
            const float out = length(Vec{x, y} - kMoon + Vec{0.5F, 0.5F});
            return 1.3F + 1.6F * progress(y, 40, 60) + 3.6F * recoil(out, 13) +
                   2 * recoil(std::abs(out - 19), 4);
        };
    });
    draw_stars(canvas, 110, seconds);
    canvas.ellipse(kMoon, {3.4F, 3.4F}, rgb(0xffffff));
    canvas.line(kMoon + Vec{-1, -1}, kMoon + Vec{0, 1}, kSnow);
    canvas.stamp(painted<kStillLand>(), {});
    draw_snowfall(canvas, canvas.area(), {.flakes = 14, .color = kFrost}, seconds * 0.05F);
}

void draw_red_moon(const Canvas& canvas, float eclipse) {
    const Vec reach{kBloodMoonRadius, kBloodMoonRadius};
    const Vec shadow = kBloodMoon + Vec{-21, -7} * (1 - eclipse);
    canvas.shade(box_around(kBloodMoon - reach, kBloodMoon + reach), [&](int x, int y) {
        const Vec at = Vec{x, y} + Vec{0.5F, 0.5F};
        const float out = length(at - kBloodMoon) / kBloodMoonRadius;
        if (out > 1) return Color{};
        if (length(at - shadow) < kBloodMoonRadius - 1) return kVoid;
        const float sea = noise(at * 0.24F, 11) + 0.35F * noise(at * 0.7F, 12) > 0.76F ? 1.1F : 0;
        return tone(kRedMoonRamp, 3.3F - 1.3F * ease_in(out) - sea + 0.05F * (kBloodMoon.x - at.x) +
                                      2 * eclipse + 0.4F * dither(x, y));
    });
}

void draw_blood_moon(const Canvas& canvas, const Weather& weather, float seconds) {
    shade_rows(canvas, {0, 0, kRoom.w, kHorizon}, kRedSkyRamp, [&](float y) {
        return [&, y, clouds = NoiseRow(y / 2.5F, 13)](float x) mutable {
            const Vec away = Vec{x, y} - kBloodMoon;
            const float out = length(away);
            const float dusk = 0.9F + 3.2F * recoil(out, 50) + 1.3F * clouds.at(x / 19 + seconds * 0.1F);
            if (weather.eclipse <= 0) return dusk;
            const float streamer = noise(away * (3.5F / (out + 1)) + Vec{seconds * 0.2F, 0}, 14);
            const float corona = 0.9F + 7 * recoil(out - kBloodMoonRadius + 2, 4 + 20 * streamer);
            return mix(dusk, corona, weather.eclipse);
        };
    });
    draw_red_moon(canvas, weather.eclipse);
    canvas.stamp(painted<kRedLand>(), {});
    canvas.fill({0, kTreelineRow - 2, kRoom.w, kRoom.h}, faded(kVoid, 0.45F * weather.eclipse));
}

}  // namespace

void draw_gale(const Canvas& canvas, Rect area, const Gale& gale, float seconds) {
    const Vec size{area.w, area.h};
    const float gusted = seconds + 0.3F * wobble(seconds * 0.8F, 15);
    for (int flake = 0; flake < gale.flakes; ++flake) {
        const Vec speed = gale.speed * mix(0.6F, 1.3F, scatter(flake, gale.flakes, 1));
        const Vec at = area.corner() +
                       Vec{fraction(scatter(flake, gale.flakes, 2) + speed.x * gusted / size.x) * size.x,
                           fraction(scatter(flake, gale.flakes, 3) + speed.y * gusted / size.y) * size.y};
        canvas.line(at, at - speed * 0.03F, faded(gale.color, 0.5F));
        canvas.plot(at, gale.color);
    }
}

void draw_night_sky(const Canvas& canvas, const Sight& sight) {
    const float seconds = sight.moment.seconds;
    const Weather weather = weather_of(sight);
    const int night = sight.percept.night;
    if (night == 2) {
        draw_aurora(canvas, seconds);
        draw_bank(canvas, 13, 2,
                  std::array{kVoid, kVoid, kGreenLand.snow[0], kGreenLand.snow[1], kGreenLand.snow[2],
                             rgb(0x88c4b0)});
    } else if (night == kNightsInRun) {
        draw_blood_moon(canvas, weather, seconds);
    } else {
        if (weather.calm > 0) draw_stillness(canvas, seconds);
        if (weather.calm < 1) draw_white_out(canvas.faded(1 - weather.calm), sight);
        if (night == 3) draw_bank(canvas, 17, 3, kWhiteOutRamp);
        if (night == 4)
            draw_bank(
                canvas, 42, 5,
                std::array{kVoid, kVoid, kBuriedRamp[3], kBuriedRamp[4], kBuriedRamp[5], rgb(0xb4bce4)});
    }
}

}  // namespace firelight::view::nights
