#include "firelight/view/room/timber.hpp"

#include <algorithm>
#include <vector>

namespace firelight::view {

Color timber(float step) {
    const float half_steps = static_cast<float>(nearest(std::max(step, 0.0F) * 2)) / 2;
    return mix(tone(kWoodRamp, half_steps), tone(kWoodRamp, half_steps + 1), fraction(half_steps));
}

float grain(Vec at, int seed) {
    const int streak = whole(at.y + 1.5F * noise(at.x / 23, seed));
    return wobble(at.x / 17 + 9 * scatter(streak, seed), streak + seed * 31) * 0.7F +
           wobble(at.x / 5, streak + seed) * 0.3F;
}

namespace {

void paint_plank(const Canvas& canvas, Rect box, float step, int seed) {
    const bool upright = box.h > box.w;
    canvas.shade(box, [&](int x, int y) {
        const Vec along = upright ? Vec{y - box.y, x - box.x} : Vec{x - box.x, y - box.y};
        const float streak = grain(along, seed);
        float shade = step + 0.45F * streak - (streak < -0.62F ? 0.6F : 0);
        if (y == box.y || x == box.x) shade += 0.6F;
        if (y == box.bottom() - 1 || x == box.right() - 1) shade = step - 1.4F;
        return timber(shade);
    });
}

// Grain is dear and a plank never changes, so the latest few are kept.
const Surface& sawn(int width, int height, float step, int seed) {
    constexpr std::size_t kKept = 64;
    struct Plank {
        float step;
        int seed;
        Surface picture;
    };
    static std::vector<Plank> planks;
    for (const Plank& plank : planks) {
        if (plank.seed == seed && plank.step == step && plank.picture.bounds() == Rect{0, 0, width, height})
            return plank.picture;
    }
    if (planks.size() == kKept) planks.erase(planks.begin());
    planks.push_back({step, seed, Surface(width, height)});
    Surface& picture = planks.back().picture;
    paint_plank(Canvas{picture}, picture.bounds(), step, seed);
    return picture;
}

}  // namespace

void draw_plank(const Canvas& canvas, Rect box, float step, int seed) {
    constexpr int kLargestKept = 1024;  // pixels
    if (overlap(box, canvas.area()).w == 0) return;
    if (box.w * box.h > kLargestKept) {
        paint_plank(canvas, box, step, seed);
    } else {
        canvas.stamp(sawn(box.w, box.h, step, seed), box.corner());
    }
}

void draw_log_end(const Canvas& canvas, Vec centre, float radius, float step, int seed) {
    const Vec heart = centre + Vec{scatter(seed, 1) - 0.5F, scatter(seed, 2) - 0.5F} * (radius * 0.3F);
    const Vec reach{radius, radius};
    canvas.shade(box_around(centre - reach, centre + reach), [&](int x, int y) {
        const Vec pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
        const float out = length(pixel - centre);
        if (out > radius) return Color{};
        if (out > radius - 1.1F) return timber(step - (pixel.y < centre.y ? 2.2F : 3.2F));
        const bool ring = fraction(length(pixel - heart) / 2.1F) < 0.4F;
        return timber(step - (ring ? 0.8F : 0) - 0.4F * (pixel.y - centre.y) / radius);
    });
    const Vec split = rotated({radius - 1.5F, 0}, scatter(seed, 3) * 2 * kPi);
    canvas.line(heart, centre + split, timber(step - 2));
}

void draw_nail(const Canvas& canvas, Vec at) {
    canvas.plot(at, kAsh);
    canvas.plot(at + Vec{0, 1}, kInk);
}

}  // namespace firelight::view
