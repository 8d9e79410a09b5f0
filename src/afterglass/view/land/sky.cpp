#include <algorithm>

#include "afterglass/view/land/land.hpp"
#include "afterglass/view/land/stencil.hpp"

namespace afterglass::view::land {
namespace {

using namespace engine;

constexpr int kSkyBands = 18;
constexpr float kSkyHeight = 190;
constexpr int kCloudShapes = 8;

/// On a moon of radius 1.
struct Sea {
    Vec middle;
    float radius;
};
constexpr std::array kSeas{Sea{{-0.4F, -0.3F}, 0.25F}, Sea{{0.25F, -0.45F}, 0.17F}, Sea{{0.1F, 0.35F}, 0.3F},
                           Sea{{-0.55F, 0.35F}, 0.13F}, Sea{{0.58F, 0}, 0.12F}};

Color sky_band(const Air& air, int band) {
    constexpr float kMiddle = 0.52F;
    const float height = static_cast<float>(band) / kSkyBands;
    return height < kMiddle ? mix(air.horizon, air.middle, progress(height, 0.14F, kMiddle))
                            : mix(air.middle, air.zenith, progress(height, kMiddle, 1));
}

float sky_band_at(int y) { return kSkyBands * progress(static_cast<float>(kVeilRow - y), 0, kSkyHeight); }

/// Heaped puffs on a flat base, lit from the upper left. Its inks run from 1, the darkest, to 4.
Stencil cloud_shape(int seed) {
    const int width = 44 + static_cast<int>(70 * scatter(seed, 1));
    constexpr int kHeight = 30;
    constexpr float kBase = 26;
    Surface shape(width + 24, kHeight);
    const Canvas canvas = Canvas(shape).moved({12, 0});
    const float heap = (seed % 2 == 0 ? 0.15F : 0.07F) * static_cast<float>(width);
    for (int puff = 0; puff < width / 3; ++puff) {
        const float along = scatter(seed, puff, 2);
        const float behind = 1 - (3.0F * static_cast<float>(puff) / static_cast<float>(width));
        const float tall = heap * arch(along) * arch(along);
        const float radius = 2.2F + (tall * (0.22F + 0.22F * scatter(seed, puff, 3)));
        const Vec middle{along * static_cast<float>(width), kBase - 1 - (tall * behind)};
        canvas.shade(box_around(middle - Vec{2 * radius, radius}, middle + Vec{2 * radius, radius}),
                     [&](int x, int y) {
                         const Vec off = (Vec{x, y} - middle) * (1 / radius);
                         const float above_base = kBase - static_cast<float>(y);
                         if (length({off.x * 0.62F, off.y}) > 1 || above_base < 0) return Color{};
                         const float light =
                             std::min(3.1F - (0.35F * off.x) - (1.1F * off.y), 1.2F + (0.5F * above_base));
                         return ink(std::clamp(static_cast<int>(light + (0.3F * scatter(x / 3, y))), 1, 4));
                     });
    }
    for (int wisp = 0; wisp < 3; ++wisp) {
        const int from = static_cast<int>(scatter(seed, wisp, 4) * 0.7F * static_cast<float>(width)) - 12;
        canvas.fill({from, static_cast<int>(kBase) + wisp - (wisp == 0 ? 1 : 0), (width / 3) + 10, 1},
                    ink(2));
    }
    return Stencil(shape);
}

void draw_clouds(const Outlook& outlook) {
    static const auto shapes = [] {
        std::array<Stencil, kCloudShapes> all;
        for (int shape = 0; shape < kCloudShapes; ++shape) all[shape] = cloud_shape(shape);
        return all;
    }();
    constexpr int kPitch = 150;
    constexpr int kTier = 27;
    constexpr std::array kCover{0.6F, 0.42F, 0.7F, 0.65F};
    const Hour& hour = outlook.hour;
    const Rect box = outlook.plate.paint.box;
    for (int tier = 0, top = -66; top + 40 > box.y; ++tier, top -= kTier + (2 * tier)) {
        if (top > box.bottom()) continue;
        const Color behind = sky_band(hour, whole(sky_band_at(top + 20)));
        const Color sunlit = mix(mix(hour.horizon, hour.lit(kSnow), 0.3F), rgb(0xffffff),
                                 0.6F * arch(clamp01(hour.clock)) * hour.daylight * (1 - hour.rain));
        const Color shaded = mix(behind, hour.lit(mix(kSky, kStone, 0.4F + hour.rain)), 0.5F);
        const float drift = outlook.seconds() * (0.5F + (0.25F * static_cast<float>(tier % 4)));
        for (int slot = whole((static_cast<float>(box.x) - drift) / kPitch) - 2;; ++slot) {
            const int left = (slot * kPitch) + whole(drift + (110 * scatter(slot, tier, 1)));
            if (left > box.right()) break;
            // Those that only the rain brings thicken out of the sky.
            const float body = progress(kCover[static_cast<std::size_t>(outlook.season())] +
                                            (0.6F * hour.rain) - scatter(slot, tier, 2),
                                        0, 0.12F);
            if (body <= 0) continue;
            std::array<Color, 5> inks{};
            for (int tone = 1; tone <= 4; ++tone)
                inks[tone] = self_lit(mix(behind, mix(shaded, sunlit, static_cast<float>(tone - 1) / 3.3F),
                                          0.4F + (0.6F * body)));
            shapes[static_cast<std::size_t>(scatter(slot, tier, 3) * kCloudShapes)].print(
                outlook.plate.paint, left, top + whole(10 * scatter(slot, tier, 4)), inks);
        }
    }
}

void draw_stars(const Outlook& outlook) {
    const Hour& hour = outlook.hour;
    const float shining = hour.loss == Loss::None ? progress(hour.daylight, 0.6F, 0) : 0;
    if (shining <= 0) return;
    strew(outlook.plate.paint.box, 64, 11, {}, 5, [&](Vec at, int star) {
        const float size = scatter(star, 6);
        const float twinkle = 0.7F + (0.3F * noise(outlook.seconds() * 1.3F, star));
        const float clear = shining * twinkle * progress(at.y, -10, -70) * (0.25F + (0.75F * size * size));
        const Color color = faded(scatter(star, 7) < 0.2F ? kFlame : kSnow, clear);
        outlook.brush.bright.plot(at, color);
        if (size < 0.96F) return;
        for (const Vec ray : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}})
            outlook.brush.bright.plot(at + ray, faded(color, 0.4F));
    });
}

void draw_halo(const Canvas& canvas, Vec at, float radius, Color color) {
    for (const float ring : {4.2F, 2.7F, 1.9F, 1.35F})
        canvas.ellipse(at, {radius * ring, radius * ring}, color);
}

/// From the right to the left, kept within the window as far things are.
Vec across_the_sky(const Outlook& outlook, float share) {
    const float span = std::clamp(0.72F * static_cast<float>(outlook.world.w), 90.0F, 250.0F);
    const float height = std::clamp(0.34F * static_cast<float>(outlook.world.h), 50.0F, 150.0F);
    const float rise = 4 * share * (1 - share);
    const float lowest = outlook.narrow() ? -62 : -34;
    return {nearest((kWidth / 2.0F) + ((0.5F - share) * span)),
            nearest(lowest - (rise * (rise < 0 ? 90 : height - 12)))};
}

void draw_eclipse(const Outlook& outlook, Vec at, float radius) {
    const Canvas& canvas = outlook.brush.bright;
    const float total = progress(outlook.hour.eclipse, 0.7F, 1);
    constexpr int kStreamers = 28;
    for (int streamer = 0; streamer < kStreamers; ++streamer) {
        const Vec way = rotated({1, 0}, 2 * kPi * static_cast<float>(streamer) / kStreamers);
        const float reach =
            radius + 2 + (11 * scatter(streamer, 3) * noise(outlook.seconds() * 0.5F, streamer));
        canvas.line(at + (way * radius), at + (way * reach), faded(kFlame, 0.5F * total));
    }
    canvas.ellipse(at + Vec{2.2F * radius * (1 - outlook.hour.eclipse), 0}, {radius - 1, radius - 1},
                   faded(kVoid, progress(outlook.hour.eclipse, 0, 0.5F)));
}

void draw_sun(const Outlook& outlook) {
    constexpr float kRadius = 9;
    const Hour& hour = outlook.hour;
    const float share = hour.clock > 1.5F ? (hour.clock - 2) * 2 : hour.clock;
    if (share < -0.2F || share > 1.15F) return;
    const float in_view = static_cast<float>(outlook.world.y) + (0.24F * static_cast<float>(outlook.world.h));
    const Vec eclipsed =
        outlook.narrow() ? Vec{28, roof_row(outlook.floors()) - 42} : Vec{-52, std::min(-52, whole(in_view))};
    const Vec at = mix(across_the_sky(outlook, share), eclipsed, ease(hour.eclipse));
    const float clear = (1 - (0.9F * hour.rain)) * (1 - progress(hour.fallen, 0, 2));
    const Color face =
        mix(mix(kFlame, rgb(0xfffbe8), 2 * arch(clamp01(share))), kAmber, progress(share, 0.95F, 1.08F));
    draw_halo(outlook.brush.bright, at, kRadius, faded(face, 0.13F * clear * (1 - (0.5F * hour.eclipse))));
    outlook.brush.bright.ellipse(at, {kRadius, kRadius}, faded(face, clear));
    if (hour.eclipse > 0) draw_eclipse(outlook, at, kRadius);
}

void draw_risen_moon(const Outlook& outlook) {
    const Hour& hour = outlook.hour;
    const float risen = progress(hour.clock, 1.02F, 1.14F) - progress(hour.clock, 1.9F, 1.98F);
    if (risen <= 0 || hour.loss != Loss::None) return;
    const Vec at = across_the_sky(outlook, mix(0.06F, 0.94F, progress(hour.clock, 1.16F, 1.93F)));
    constexpr float kRadius = 8;
    draw_halo(outlook.brush.bright, at, kRadius, faded(kFrost, 0.06F * risen * hour.moon));
    const std::array tones{faded(hour.zenith, 0.5F * (1 - hour.daylight)), kFrost, kSnow};
    draw_moon(outlook.brush.bright.faded(risen), at, kRadius, hour.moon, tones);
}

}  // namespace

void draw_moon(const Canvas& canvas, Vec at, float radius, float lit, Ramp tones) {
    canvas.shade(box_around(at - Vec{radius, radius}, at + Vec{radius, radius}), [&](int x, int y) {
        const Vec off = (Vec{x, y} + Vec{0.5F, 0.5F} - at) * (1 / radius);
        if (dot(off, off) > 1) return Color{};
        const float past_the_edge = off.x - (((2 * lit) - 1) * std::sqrt(1 - (off.y * off.y)));
        if (past_the_edge > 0 || lit <= 0) return tones[0];
        const bool at_the_edge = past_the_edge > -0.14F;
        const bool sea =
            std::ranges::any_of(kSeas, [&](const Sea& one) { return length(off - one.middle) < one.radius; });
        return mix(tones[2], tones[1], (sea ? 0.6F : 0) + (at_the_edge ? 0.8F : 0));
    });
}

void draw_sky(const Outlook& outlook) {
    wash(outlook.plate.paint, sky_band_at, [&](int band) { return sky_band(outlook.hour, band); });
    draw_stars(outlook);
    draw_risen_moon(outlook);
    if (outlook.hour.eclipse <= 0) draw_sun(outlook);
    draw_clouds(outlook);
    if (outlook.hour.eclipse > 0) draw_sun(outlook);
}

}  // namespace afterglass::view::land
