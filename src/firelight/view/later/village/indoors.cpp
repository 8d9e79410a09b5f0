#include "firelight/view/later/village/indoors.hpp"

#include <algorithm>

namespace firelight::view::village {
namespace {

float in_steps(float share, float steps, Vec at) {
    return static_cast<float>(whole(share * steps + dither(whole(at.x), whole(at.y)))) / steps;
}

}  // namespace

void draw_chamber(const Canvas& canvas, const Chamber& chamber) {
    constexpr float kDeep = 190;
    const Vec near_corner = chamber.back.corner() - chamber.eye;
    const Vec far_corner = near_corner + Vec{chamber.back.w, chamber.back.h};
    cover(canvas, kRoom, [&](Vec at) {
        const Vec out = at - chamber.eye;
        const float across = out.x / (out.x < 0 ? near_corner.x : far_corner.x);
        const float down = out.y / (out.y < 0 ? near_corner.y : far_corner.y);
        const float nearness = std::max({across, down, 1.0F});
        const Vec on_wall = chamber.eye + out * (1 / nearness);
        const float deep = kDeep * (1 - 1 / nearness);
        // Dark gathers where two faces meet.
        if (nearness <= 1)
            return chamber.wall(at, chamber.light - recoil(1 - across, 0.2F) - recoil(1 - down, 0.3F));
        const float light = chamber.light - 1.3F * recoil(std::min(deep / 70, std::abs(across - down)), 0.3F);
        if (across > down) return chamber.wall({deep * 1.4F, on_wall.y}, light - 0.7F);
        return out.y < 0 ? boards({on_wall.x, deep}, light - 1.5F) : chamber.floor({on_wall.x, deep}, light);
    });
}

void draw_sun_patch(Surface& picture, Outline outline, Vec from, float reach, Color light) {
    cover(Canvas{picture, Mark::SelfLit}, outline, [&](Vec at) {
        const float strength = in_steps(1 - progress(length(at - from), 0, reach), 8, at);
        if (strength <= 0) return Color{};
        Color paint = picture.at(whole(at.x), whole(at.y));
        paint.a = light.a;
        return mix(mix(paint, kInk, 0.5F * (1 - strength)), light, 0.55F * strength * strength);
    });
}

void draw_shaft(const Canvas& canvas, Outline outline, Vec from, float reach, Color light) {
    cover(canvas, outline, [&](Vec at) {
        const Vec out = at - from;
        const float ray = mix(0.55F, 1, noise(9 * std::atan2(out.x, out.y + 30), 3));
        return faded(light, 0.36F * in_steps(ray * (1 - progress(length(out), 0, reach)), 6, at));
    });
}

void draw_dusting(const Canvas& canvas, Vec centre, Vec radii) {
    cover(canvas, box_around(centre - radii, centre + radii), [&](Vec at) {
        const float depth = 1 - length({(at.x - centre.x) / radii.x, (at.y - centre.y) / radii.y}) -
                            0.5F * noise({at.x / 9, at.y / 2}, 5);
        if (depth * 7 < scatter(whole(at.x), whole(at.y))) return Color{};
        return dappled(kSnowRamp, 4.4F + 3 * depth, at);
    });
}

void draw_shadow_under(const Canvas& canvas, Vec foot, float reach) {
    canvas.ellipse(foot, {reach, 1.5F + reach / 7}, faded(kVoid, 0.55F));
}

void draw_motes(Frame& frame, Vec from, Vec to, float spread, float seconds) {
    constexpr int kMotes = 34;
    const Canvas glow = frame.glow();
    for (int mote = 0; mote < kMotes; ++mote) {
        const float age = fraction(seconds / mix(7, 14, scatter(mote, 1)) + scatter(mote, 2));
        const float side = (2 * scatter(mote, 3) - 1) * spread * mix(0.6F, 1, age);
        const Vec at = fine(mix(from, to, age) + Vec{side + 3 * wobble(seconds * 0.5F, mote), 0});
        const int size = mote % 3 == 0 ? 2 : 1;
        glow.fill({whole(at.x), whole(at.y), size, size}, faded(kSnow, 0.8F * arch(age)));
    }
}

}  // namespace firelight::view::village
