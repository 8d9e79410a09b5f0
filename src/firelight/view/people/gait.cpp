#include "firelight/view/people/gait.hpp"

#include <algorithm>
#include <array>

namespace firelight::view {
namespace {

constexpr float kPaceLength = 11;
constexpr float kReachesDoor = 1.55F;
constexpr float kGone = 2.25F;
constexpr Vec kOutOfSight = kDoorstep + Vec{34, -2};

// One leg through two paces. The other leg is half the cycle behind.
struct LegFrame {
    float reach;  // -1 behind to 1 ahead
    int lift;
    int dip;  // of the body
};
constexpr std::array<LegFrame, 8> kCycle{{
    {1, 0, 1},
    {0.5F, 0, 1},
    {0, 0, 0},
    {-0.5F, 0, 0},
    {-1, 0, 1},
    {-0.7F, 2, 1},
    {0, 2, 0},
    {0.7F, 1, 0},
}};

LegFrame leg_after(float paces) {
    return kCycle[static_cast<std::size_t>(fraction(paces / 2) * kCycle.size()) % kCycle.size()];
}

void draw_legs(const Canvas& canvas, const Joints& joints, Vec feet, float paces, Warp how) {
    const auto height = static_cast<float>(joints.leg.h);
    const float ahead = how.flip ? 1 : -1;
    how.pivot = {joints.leg.w / 2, 0};
    for (const bool far : {true, false}) {
        const LegFrame leg = leg_after(paces + (far ? 1.0F : 0.0F));
        const float hip = (far ? 0.5F : -0.5F) * joints.leg_gap + leg.reach * joints.stride * 0.4F;
        Warp swung = how;
        swung.shear = -ahead * leg.reach * joints.stride * 0.6F / height;
        if (far) swung.tint = faded(kInk, std::max(0.3F, static_cast<float>(how.tint.a) / 255));
        canvas.warp(joints.leg, feet + Vec{nearest(ahead * hip), -joints.leg.h - leg.lift}, swung);
    }
}

}  // namespace

Footing Walk::after(float seconds) const {
    const float share = progress(seconds, start, end);
    const float eased = mix(share, ease(share), 0.4F);
    const Vec at = mix(from, to, eased);
    Footing footing{.at = {nearest(at.x), nearest(at.y)}, .leaving = to.x > from.x};
    if (share > 0 && share < 1)
        footing.paces = 0.5F + eased * std::max(2.0F, length(to - from) / kPaceLength);
    return footing;
}

std::optional<Footing> walk_out(Vec from, float start, float seconds) {
    if (seconds >= kGone) return std::nullopt;
    const Walk to_door{from, kDoorstep, start, kReachesDoor};
    const Walk away{kDoorstep, kOutOfSight, kReachesDoor, kGone};
    return (seconds < kReachesDoor ? to_door : away).after(seconds);
}

std::optional<Canvas> canvas_at(Frame& frame, Vec at, Side side) {
    if ((at.y < kThreshold.y) != (side == Side::Outside)) return std::nullopt;
    return side == Side::Outside ? frame.lit(Mark::Rimmed).clipped(kDoorway) : frame.standing(at.y);
}

Color gloom_at(Vec at) { return faded(kInk, 0.8F * (1 - progress(at.y, kDoorstep.y, kDoorstep.y + 6))); }

Vec draw_on_foot(const Canvas& canvas, const Figure& figure, const Joints& joints, const Footing& footing,
                 const Bearing& bearing) {
    const Warp plain{.flip = footing.leaving, .tint = gloom_at(footing.at)};
    const float ahead = footing.leaving ? 1 : -1;
    const bool swings = footing.paces && !bearing.glides;
    const int dip = swings ? leg_after(*footing.paces).dip : 0;
    const int rise = bearing.breath > 0.5F ? 1 : 0;

    // Draws rows `first` to `end`, lowered by `drop` and sheared about `hinge`.
    const auto part = [&](int first, int end, int drop, int hinge, float shear) {
        Warp how = plain;
        how.pivot = {figure.feet.x, hinge - first};
        how.shear = shear;
        canvas.warp(band(figure.sprite, first, end), footing.at + Vec{0, hinge + drop - figure.sprite.h},
                    how);
    };

    canvas.ellipse(footing.at, {figure.feet.x * 0.7F, 2}, faded(kVoid, 0.45F));
    if (footing.paces) {
        draw_legs(canvas, joints, footing.at, *footing.paces, plain);
    } else {
        part(joints.hem, figure.sprite.h, 0, 0, 0);
    }
    const float swing = swings ? ahead * (0.1F + 0.1F * wave(*footing.paces, 1)) : 0;
    const int sunk = dip + bearing.crouch;
    part(joints.waist, joints.hem, std::min(sunk, figure.sprite.h - joints.hem), joints.waist, swing);
    part(joints.chest - 1, joints.waist, sunk, 0, 0);
    part(0, joints.chest, sunk - rise, joints.chest, ahead * bearing.stoop);
    return footing.at - figure.feet + Vec{0, sunk - rise};
}

}  // namespace firelight::view
