#include <algorithm>

#include "afterglass/view/land/land.hpp"
#include "engine/pixels/noise.hpp"

// The Veil, its cracks, and the souls that pass through it.
namespace afterglass::view::land {
namespace {

using namespace engine;

constexpr int kLastRow = kVeilRow - 1;

/// The first two are over the Veil mirrors. The last four open only as it breaks.
constexpr std::array kCrackX{30, 82, 56, 4, 110, -38, 146, -84, 176};

struct Fissure {
    Vec from;
    float heading;  ///< Radians from straight away from the Veil.
    int joints;
    int seed;
};

void run(const Outlook& outlook, Fissure fissure, float grown, Color color) {
    for (int joint = 0; joint < fissure.joints && grown > 0; ++joint, --grown) {
        const float kink = (joint % 2 == 0 ? 0.45F : -0.45F) * scatter(fissure.seed, joint);
        const Vec to = fissure.from +
                       rotated({0, -(2.5F + (3 * scatter(fissure.seed, joint, 1))) * std::min(1.0F, grown)},
                               fissure.heading + kink);
        // It stops short of the rooms, where it would hide the game.
        if (to.y < 2 && to.x > 0 && to.x < kWidth && outlook.hour.loss == Loss::None) return;
        outlook.brush.glow.line(
            fissure.from, to,
            faded(color, 1 - (0.65F * static_cast<float>(joint) / static_cast<float>(fissure.joints))));
        if (fissure.joints > 3 && scatter(fissure.seed, joint, 2) < 0.3F)
            run(outlook, {to, fissure.heading + (kink < 0 ? 1.3F : -1.3F), 2, (fissure.seed * 7) + joint},
                grown - 1, faded(color, 0.55F));
        fissure.from = to;
    }
}

void draw_cracks(const Outlook& outlook) {
    const Hour& hour = outlook.hour;
    const int open = std::min(outlook.sight.seen.cracks, 5);
    const float running = hour.beat(Loss::VeilBroke, 0.4F, kCracksRunUntil);
    const float showing =
        mix(0.4F, 1, hour.tain) * (1 - (0.8F * hour.beat(Loss::VeilBroke, kVeilBursts, kVeilBursts + 0.8F)));
    const Color color = faded(mix(kSnow, kGlare, 0.16F * static_cast<float>(open - 1)), showing);
    for (int crack = 0; crack < std::ssize(kCrackX); ++crack) {
        const float newest =
            crack == open - 1 ? ease_out(progress(outlook.sight.since(EventKind::Cracked), 0, 0.6F)) : 1;
        const float grown = crack < open ? newest : progress(running, 0.07F * static_cast<float>(crack), 1);
        const int joints = 3 + (open / 2) + whole(3 * running);
        if (grown <= 0) continue;
        const Vec star{kCrackX[crack], kLastRow};
        for (int ray = 0; ray < 4; ++ray) {
            const float heading =
                (0.8F * (static_cast<float>(ray) - 1.5F)) + (0.4F * (scatter(crack, ray) - 0.5F));
            run(outlook, {star, heading, joints, (crack * 4) + ray}, grown * static_cast<float>(joints),
                color);
        }
        outlook.brush.glow.haze(star, {11, 6},
                                faded(color, 0.35F + (0.2F * noise(outlook.seconds() * 1.4F, crack))));
    }
}

/// From the Crypt down through the Veil, or up and away. In the world's coordinates.
Vec soul_at(int number, bool buried, float share) {
    const Vec slab{room_box(kWakingRoom).x + 12 + (12 * (number % 3)), -6};
    const float sway = 3 * std::sin((9 * share) + static_cast<float>(number));
    const float lifted = -7 * ease(progress(share, 0, 0.2F));
    if (buried) return slab + Vec{sway * (1 + 2 * share), lifted - (130 * share * share)};
    const Vec goal = in_world(Side::Tain, feet_at(middle_of(kWakingRoom)) - Vec{0, 7});
    return mix(slab + Vec{sway, lifted}, goal, ease(progress(share, 0.2F, 0.92F)));
}

void draw_soul(const Outlook& outlook, int number, bool buried) {
    const float share = outlook.sight.souls_sunk;
    const Canvas canvas = outlook.brush.glow.faded(progress(share, 0, 0.1F) - progress(share, 0.88F, 1));
    const Color color = buried ? kAmber : kGhost;
    const auto place = [&](float when) {
        return in_world(outlook.brush.side, soul_at(number, buried, when));
    };
    canvas.haze(place(share), {9, 9}, faded(color, 0.45F));
    for (int back = 11; back >= 0; --back) {
        const float size = 2.3F - (0.15F * static_cast<float>(back));
        canvas.ellipse(place(share - (0.011F * static_cast<float>(back))), {size, size},
                       back == 0 ? kSnow : faded(color, 0.75F - (0.06F * static_cast<float>(back))));
    }
    const float ring = progress(share, 0.56F, 0.95F);
    if (buried || ring <= 0) return;
    for (const float side : {-1.0F, 1.0F})
        canvas.haze({soul_at(number, false, 0.56F).x + (side * 40 * ease_out(ring)), kVeilRow}, {10, 2.5F},
                    faded(kSnow, 1 - ring));
}

}  // namespace

void draw_veil(const Outlook& outlook) {
    const Hour& hour = outlook.hour;
    if (outlook.brush.side == Side::Tain || hour.loss == Loss::VeilBroke) draw_cracks(outlook);
    const float whole_veil =
        progress(hour.tain, 0, 0.2F) * (1 - hour.beat(Loss::VeilBroke, kVeilBursts, kVeilBursts + 0.1F));
    if (whole_veil <= 0 || outlook.brush.side == Side::Keep) return;

    const Rect box = outlook.plate.paint.box;
    const Color color = mix(kGhost, kRose, 0.7F * hour.danger);
    constexpr std::array kSheen{0.85F, 0.3F, 0.12F};
    for (int depth = 0; depth < std::ssize(kSheen); ++depth) {
        NoiseRow shimmer((outlook.seconds() * 0.5F) + (0.6F * static_cast<float>(depth)), 14);
        outlook.brush.bright.shade({box.x, kLastRow - depth, box.w, 1}, [&](int x, int) {
            return faded(
                color, whole_veil * kSheen[depth] * (0.3F + (0.7F * shimmer.at(static_cast<float>(x) / 13))));
        });
    }
    outlook.brush.glow.haze({kWidth / 2, kLastRow + 0.5F}, {125, 1}, faded(color, 0.8F * whole_veil));
}

void draw_souls(const Outlook& outlook) {
    if (outlook.sight.souls_sunk <= 0 || outlook.sight.souls_sunk >= 1) return;
    int number = 0;
    for (const auto& [event, age] : outlook.sight.recent) {
        const bool buried = event.kind == EventKind::Departed && event.as<Ending>() == Ending::Buried;
        if (buried || event.kind == EventKind::Woke) draw_soul(outlook, number++, buried);
    }
}

}  // namespace afterglass::view::land
