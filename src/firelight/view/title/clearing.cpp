#include "firelight/view/title/clearing.hpp"

#include "firelight/view/room/outdoors.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr int kHorizon = 134;
constexpr float kMoonRadius = 33;
constexpr Rect kCabinFront{196, 116, 62, 32};
constexpr Vec kRidge{227, 90};
constexpr Vec kDepth{30, -3};  // from the front of the cabin to its back

// A step of kNightRamp, dithered between half steps.
Color night(float step, int x, int y) {
    const float half_steps = static_cast<float>(whole(step * 2 + 0.2F + 0.6F * dither(x, y))) / 2;
    return mix(tone(kNightRamp, half_steps), tone(kNightRamp, half_steps + 1),
               half_steps > 0 ? fraction(half_steps) : 0);
}

Color sky_at(int x, int y) {
    const Vec at{x, y};
    const float from_moon = length(at - kTitleMoon);
    const float cloud = progress(
        0.7F * noise({at.x / 60, at.y / 7}, 2) + 0.3F * noise({at.x / 14, at.y / 3}, 3), 0.55F, 0.7F);
    if (from_moon < kMoonRadius) {
        const float seas = progress(0.65F * noise(at * 0.09F, 5) + 0.35F * noise(at * 0.3F, 6), 0.48F, 0.62F);
        return night(6 - 0.55F * seas - 0.5F * ease_in(from_moon / kMoonRadius), x, y);
    }
    const float halo = recoil(from_moon - kMoonRadius, 150);
    if (halo < 0.3F && cloud <= 0 && scatter(x, y) > 0.996F) return kSlate;
    return night(
        0.9F + 2.7F * halo + 0.9F * progress(at.y, 40, kHorizon) * progress(at.x, 40, 220) - 0.5F * cloud, x,
        y);
}

void draw_far_forest(const Canvas& canvas) {
    for (int depth = 0; depth < 3; ++depth) {
        const auto near = static_cast<float>(depth);
        for (int x = -5 + depth * 3; x < kRoom.w + 10; x += 8 + depth * 4) {
            const float lit = progress(static_cast<float>(x), 60, 240);
            const float tip = 80 + near * 5 + (14 + 5 * near) * scatter(x, depth);
            draw_fir(canvas, {x, tip}, kHorizon + 4 - tip,
                     night(mix(1.0F, 2.5F, lit) - near * mix(0.25F, 0.5F, lit), 0, 1), {});
        }
        // Mist lies between the ranks of trees.
        canvas.shade({0, 104, kRoom.w, 36}, [&](int x, int y) {
            const Vec at{x, y};
            const float mist = progress(at.y, 108, kHorizon) * progress(at.x, 40, 200) *
                               mix(0.5F, 1, noise({at.x / 40, at.y / 6}, depth));
            return faded(kSlate, static_cast<float>(whole(mist * 3 + dither(x, y))) * 0.11F);
        });
    }
}

void draw_snow(const Canvas& canvas) {
    canvas.shade({0, kHorizon - 4, kRoom.w, kRoom.h}, [](int x, int y) {
        const Vec at{x, y};
        if (at.y < kHorizon + 3 * wobble(at.x / 34, 1)) return Color{};
        const float moonlit = recoil(length({(at.x - 235) * 0.42F, (at.y - 140) * 1.3F}), 130);
        const float drift = noise({at.x / 38 + at.y / 20, at.y / 4.5F}, 7);
        return night(0.6F + 3.5F * moonlit + 0.8F * (drift - 0.5F), x, y);
    });
    canvas.polygon({{196, 146}, {288, 144}, {284, 158}, {226, 168}, {176, 158}}, faded(kInk, 0.45F));
    // Tracks lead to the door, and none lead away.
    for (int step = 0; step < 9; ++step) {
        const float out = static_cast<float>(step) / 8;
        const float side = step % 2 == 0 ? -1 : 1;
        const Vec at{mix(242, 262, out * out) + side * (2 + 3 * out), mix(151, 178, out * mix(0.6F, 1, out))};
        const Vec size = Vec{1.5F, 0.7F} * (1 + out);
        canvas.ellipse(at + Vec{0, 1}, size, kSlate);
        canvas.ellipse(at, size, kInk);
    }
}

void draw_drift(const Canvas& canvas, Vec middle, float reach, Color color) {
    for (int x = whole(middle.x - reach); x < whole(middle.x + reach); ++x) {
        const auto along = static_cast<float>(x);
        const float height =
            arch(progress(along, middle.x - reach, middle.x + reach)) * (1.5F + 5 * noise(along / 7, 2));
        canvas.line({along, middle.y - height}, {along, middle.y}, color);
    }
}

Color outer_logs(int x, int y, float step) {
    constexpr int kLog = 4;
    const std::array<float, kLog> round{0.5F, 0.1F, -0.3F, -1.2F};
    return mix(timber(step + round.at(static_cast<std::size_t>(y % kLog)) + 0.3F * grain({x * 2, y}, 3)),
               kNight, 0.35F);
}

void draw_snowy_eave(const Canvas& canvas, Vec from, Vec to) {
    canvas.limb(from + Vec{0, 3}, to + Vec{0, 3}, 1.8F, 1.8F, kVoid);
    canvas.limb(from, to, 2, 2.3F, kSlate);
    canvas.line(from + Vec{0, -2}, to + Vec{0, -2}, kFrost);
    for (int icicle = 1; icicle < 12; ++icicle) {
        const Vec root = mix(from, to, static_cast<float>(icicle) / 12) + Vec{0, 2};
        canvas.line(root, root + Vec{0, 6 * ease_in(scatter(icicle, whole(to.x)))}, kSlate);
    }
}

void draw_cabin(const Canvas& canvas) {
    const Rect front = kCabinFront;
    const Vec left_eave{front.x - 8, front.y + 5};
    const Vec right_eave{front.right() + 7, front.y + 4};

    canvas.shade({whole(kTitleChimney.x) - 4, whole(kTitleChimney.y), 9, 24}, [](int x, int y) {
        const bool mortar = y % 3 == 0 || (x + y / 3 * 2) % 4 == 0;
        return mortar ? kVoid : mix(kInk, kSoot, scatter(x / 3, y / 3));
    });
    canvas.fill({whole(kTitleChimney.x) - 5, whole(kTitleChimney.y) - 1, 11, 2}, kSlate);
    canvas.shade({front.right(), front.y, whole(kDepth.x) - 3, front.h}, [&](int x, int y) {
        const int row = y + (x - front.right()) / 9;
        return row < front.bottom() ? outer_logs(x, row, 0.8F) : Color{};
    });
    canvas.polygon({kRidge, kRidge + kDepth, right_eave + kDepth, right_eave}, kSlate);
    canvas.polygon({kRidge + Vec{0, -2}, kRidge + kDepth + Vec{0, -1}, mix(kRidge, right_eave, 0.6F) + kDepth,
                    mix(kRidge, right_eave, 0.7F) + kDepth * 0.6F,
                    mix(kRidge, right_eave, 0.55F) + kDepth * 0.3F, mix(kRidge, right_eave, 0.6F)},
                   mix(kSlate, kFrost, 0.6F));
    canvas.shade({front.x, whole(kRidge.y), front.w, front.bottom() - whole(kRidge.y)}, [&](int x, int y) {
        const float under_roof =
            static_cast<float>(y) - kRidge.y - std::abs(static_cast<float>(x) - kRidge.x) * 0.79F;
        return under_roof > 0 ? outer_logs(x, y, 1.7F - 1.5F * recoil(under_roof, 14)) : Color{};
    });
    for (int y = front.y + 6; y < front.bottom(); y += 4) {
        for (const int x : {front.x, front.right()}) {
            canvas.ellipse({x, y}, {2.5F, 2.2F}, kVoid);
            canvas.ellipse({x, y}, {1.6F, 1.4F}, mix(kUmber, kDusk, 0.4F));
        }
    }
    canvas.fill({234, 122, 16, 26}, kVoid);
    for (int x = 235; x < 249; x += 5) draw_plank(canvas, {x, 123, 5, 24}, 1.4F, x);
    canvas.fill(kTitleWindow.grown(2), kVoid);
    canvas.fill(kTitleWindow.grown(1), kUmber);
    draw_snowy_eave(canvas, right_eave, right_eave + kDepth);
    draw_snowy_eave(canvas, kRidge, left_eave);
    draw_snowy_eave(canvas, kRidge, right_eave);
    for (const Vec drift : {Vec{194, 148}, Vec{219, 149}, Vec{262, 148}, Vec{281, 146}})
        draw_drift(canvas, drift, 14, mix(kNight, kDusk, 0.8F));
}

}  // namespace

const Surface& title_sky() {
    static const Surface kSky = [] {
        Surface picture(kRoom.w, kRoom.h);
        const Canvas canvas(picture, Mark::Scenery);
        canvas.shade(kRoom, sky_at);
        draw_far_forest(canvas);
        draw_snow(canvas);
        return picture;
    }();
    return kSky;
}

const Surface& title_clearing() {
    static const Surface kClearing = [] {
        Surface picture(kRoom.w, kRoom.h);
        const Canvas canvas(picture);
        draw_fir(canvas, {170, 72}, 72, kInk, kDusk);
        draw_cabin(canvas);
        draw_fir(canvas, {140, 84}, 64, mix(kVoid, kInk, 0.6F), kNight);
        draw_drift(canvas, {170, 144}, 30, mix(kNight, kDusk, 0.5F));
        draw_drift(canvas, {140, 148}, 28, kNight);
        draw_fir(canvas, {322, 22}, 160, kVoid, kDusk);
        draw_fir(canvas, {-6, 30}, 160, kVoid, kInk);
        return picture;
    }();
    return kClearing;
}

}  // namespace firelight::view
