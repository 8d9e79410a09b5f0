#include "firelight/view/later/village/winter.hpp"

#include <algorithm>

#include "firelight/view/room/outdoors.hpp"

namespace firelight::view::village {
namespace {

constexpr std::array kSkyRamp{rgb(0x252c4c), rgb(0x3b466c), rgb(0x5a6488), rgb(0x8584a0),
                              rgb(0xb3a2ae), rgb(0xdcc0b2), rgb(0xf6dfbe)};
constexpr Color kSunDisc = rgb(0xfff6e2);
constexpr float kSunRadius = 7.5F;

Color sky_at(Vec at, Vec sun, float horizon) {
    const Vec away = at - sun;
    const float halo = recoil(length({away.x * 0.55F, away.y * 1.2F}), 125);
    const auto cloud_at = [](Vec p) {
        return 0.68F * noise({p.x / 64 + p.y / 30, p.y / 7}, 12) + 0.32F * noise({p.x / 15, p.y / 3}, 13);
    };
    const float thin = mix(0.42F, 0.66F, at.y / horizon);
    const bool clouded = cloud_at(at) > thin;
    if (!clouded && length(away) < kSunRadius) return kSunDisc;
    float step = 1.1F + 2.3F * at.y / horizon + 3.3F * halo;
    if (clouded) step += cloud_at(at + Vec{0, 1.5F}) > thin ? -0.8F : 0.5F;  // the sun lights them from below
    return dappled(kSkyRamp, step, at);
}

void draw_distance(const Canvas& canvas, Vec sun, int horizon) {
    const auto foot = static_cast<float>(horizon);
    const auto glare = [&](float x) { return recoil(std::abs(x - sun.x), 170); };
    cover(canvas, Rect{0, horizon - 40, kRoom.w, 44}, [&](Vec at) {
        const float ridge =
            foot - 10 - (22 * noise(at.x / 37, 4) + 5 * noise(at.x / 8, 5)) * (1 - glare(at.x));
        if (at.y < ridge) return Color{};
        const bool gully = noise({(at.x + at.y) / 6, at.y / 9}, 6) > 0.55F;
        return dappled(kSkyRamp, 2.5F + 2.2F * glare(at.x) + (gully ? 0.4F : 0), at);
    });
    for (int rank = 0; rank < 2; ++rank) {
        const auto near = static_cast<float>(rank);
        for (int x = -4; x < kRoom.w + 6; x += 4 + 2 * rank) {
            const float lit = glare(static_cast<float>(x));
            const float height = 9 + (7 + 8 * near) * scatter(x, rank) * (1.2F - lit) + 2 * near;
            draw_fir(canvas, {x, foot + 3 * near - height}, height + 3,
                     shade_of(kSkyRamp, 1.7F - 1.2F * near + 1.7F * lit), {});
        }
        cover(canvas, Rect{0, horizon - 10, kRoom.w, 18}, [&](Vec at) {
            const float mist =
                progress(at.y, foot - 10, foot + 4) * (0.5F + noise({at.x / 30, at.y / 4}, rank));
            return faded(kSnowRamp[3], static_cast<float>(whole(mist * 3)) * 0.1F);
        });
    }
}

void draw_bough(const Canvas& canvas, Vec from, Vec run, float radius, int forks, Color bark) {
    const int seed = whole(from.x * 5 + run.x * 11);
    const Vec to = from + run;
    canvas.curve(from, from + rotated(run, scatter(seed, forks) - 0.5F) * 0.5F, to, radius, radius * 0.68F,
                 bark);
    if (forks == 0) return;
    for (const int side : {-1, 1}) {
        const float turn = static_cast<float>(side) * mix(0.15F, 0.85F, scatter(seed, side));
        draw_bough(canvas, to, rotated(run, turn) * mix(0.55F, 0.85F, scatter(seed, side, 2)), radius * 0.66F,
                   forks - 1, bark);
    }
}

}  // namespace

void draw_winter(const Canvas& canvas, Vec sun, int horizon, float light) {
    const auto foot = static_cast<float>(horizon);
    cover(canvas, Rect{0, 0, kRoom.w, horizon + 6}, [&](Vec at) { return sky_at(at, sun, foot); });
    draw_distance(canvas, sun, horizon);
    cover(canvas, Rect{0, horizon, kRoom.w, kRoom.h}, [&](Vec at) {
        if (at.y < foot + 3 + 2 * wobble(at.x / 30, 1)) return Color{};
        const float near = at.y - foot + 16;
        const Vec ground{(at.x - 160) / near * 1.5F, 5.5F * std::log(near)};
        // The wind leaves ridges: a lit crest, then a lee that falls into shade.
        const float lee = fraction(ground.y + 0.3F * ground.x + 1.5F * noise(ground, 7));
        const float relief = (0.55F - lee) * 1.5F * noise(ground * 0.8F, 8);
        const float glare = recoil(std::abs(at.x - sun.x - (at.y - foot) * 0.7F), 210);
        const float glint = scatter(whole(at.x), whole(at.y)) > 0.993F ? 1.3F : 0;
        return dappled(kSnowRamp,
                       light + relief + glint + 1.7F * glare - 1.7F * progress(at.y, foot + 20, 190), at);
    });
}

void draw_snow_cap(const Canvas& canvas, Vec from, Vec to, float depth, float light) {
    if (from.x > to.x) std::swap(from, to);
    for (int x = whole(from.x); x <= whole(to.x); ++x) {
        const float share = progress(static_cast<float>(x), from.x - 1, to.x + 1);
        const float base = mix(from.y, to.y, share);
        const float top = base - depth * std::sqrt(std::sqrt(arch(share))) *
                                     mix(0.7F, 1.1F, noise(static_cast<float>(x) / 7, 3));
        const float hem = base + depth * 0.4F * noise(static_cast<float>(x) / 3, whole(from.y));
        canvas.line({x, top}, {x, hem}, shade_of(kSnowRamp, light));
        canvas.plot({x, hem}, shade_of(kSnowRamp, light - 1.5F));
        canvas.plot({x, top}, shade_of(kSnowRamp, light + 1.5F));
    }
}

void draw_drift(const Canvas& canvas, Vec foot, Vec size, float light) {
    const Vec low = foot - size;
    const Vec high = foot + Vec{size.x, 2 + size.y * 0.5F};
    cover(canvas, box_around(low, high), [&](Vec at) {
        const float share = progress(at.x, low.x, high.x);
        const float swell = ease(arch(share)) * mix(0.65F, 1, noise(at.x / 8, whole(foot.y)));
        const float under = at.y - (foot.y + 1 - size.y * swell);
        if (under < 0 ||
            progress(at.y, foot.y, high.y) > std::min(1.0F, swell * 1.6F) * dither(whole(at.x), whole(at.y)))
            return Color{};
        return dappled(kSnowRamp, light + (under < 1 ? 0.9F : 0) + 1.2F * (0.5F - share), at);
    });
}

void draw_icicles(const Canvas& canvas, Vec from, Vec to, float longest) {
    const int count = whole(std::abs(to.x - from.x) / 2.5F);
    for (int icicle = 0; icicle < count; ++icicle) {
        const Vec root = mix(from, to, static_cast<float>(icicle) / static_cast<float>(count));
        const float drop = longest * ease_in(scatter(icicle, whole(to.x)));
        if (drop > 4) canvas.line(root + Vec{1, 0}, root + Vec{1, drop * 0.5F}, kSnowRamp[1]);
        canvas.line(root, root + Vec{0, drop}, kSnowRamp[3]);
    }
}

void draw_dead_tree(const Canvas& canvas, Vec foot, float height, float lean, Color bark) {
    draw_bough(canvas, foot, rotated({0, -height * 0.36F}, lean), height / 26, 5, bark);
}

void draw_footprint(const Canvas& canvas, Vec at, float size, Color hollow) {
    const Vec radii{size, std::max(0.6F, size * 0.55F)};
    canvas.ellipse(at + Vec{0.5F, 1}, radii, faded(kSnowRamp[6], 0.55F));
    canvas.ellipse(at, radii, hollow);
}

void draw_gloom(Surface& picture, Vec focus) {
    cover(Canvas{picture, Mark::Scenery}, kRoom, [&](Vec at) {
        if (faded(picture.at(whole(at.x), whole(at.y)), 0) == faded(kSunDisc, 0)) return Color{};
        const float out = progress(length({(at.x - focus.x) / 215, (at.y - focus.y) / 125}), 0.3F, 1.1F);
        const auto step = static_cast<float>(whole(out * 9 + 0.5F * dither(whole(at.x), whole(at.y))));
        return faded(rgb(0x10142e), 0.06F + 0.075F * step);
    });
}

void draw_weather(const Canvas& canvas, int horizon, float seconds) {
    constexpr int kGusts = 9;
    for (int gust = 0; gust < kGusts; ++gust) {
        const float age = fraction(seconds / mix(9, 15, scatter(gust, 1)) + scatter(gust, 2));
        const float near = static_cast<float>(gust) / kGusts;
        canvas.haze({mix(-40, 360, age), mix(static_cast<float>(horizon + 6), 170, near)},
                    Vec{26, 2} * (1 + near), faded(kSnowRamp[5], 0.3F * arch(age)));
    }
    draw_snowfall(canvas, kRoom, {.flakes = 70, .drift = {7, 5}, .color = faded(kSnow, 0.45F)}, seconds);
    draw_snowfall(canvas, kRoom, {.flakes = 22, .drift = {17, 11}, .color = kSnow}, seconds);
}

}  // namespace firelight::view::village
