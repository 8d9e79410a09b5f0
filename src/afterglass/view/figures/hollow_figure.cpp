#include <algorithm>

#include "afterglass/view/figures/art/unlit.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/figures/unlit_figure.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::figures {
namespace {

constexpr Vec kHollowsHole{0, -5};

/// It hauls itself along by the floor, one hand after the other, or beats on a ward with both.
Vec hand_of(const UnlitFigure& hollow, float side) {
    if (hollow.deed == Deed::Battering) return {side * 11, -4 - (12 * wind_up(hollow.seconds * 0.8F))};
    if (hollow.deed == Deed::Climbing)
        return {side * 11, -9 - (5 * side * engine::wave(hollow.feet.y, 0.1F))};
    const float haul = (hollow.feet.x * static_cast<float>(hollow.facing) / 7) + (side * 0.25F);
    const float raised = std::max(0.0F, engine::wave(haul + 0.25F, 1));
    return {(side * 11.5F) + (1.5F * engine::wave(haul, 1)), -5 - (3 * raised)};
}

void put_hollows_arm(Cel& cel, const UnlitFigure& hollow, float side) {
    const Vec shoulder{side * 9, -14};
    const Vec hand = hand_of(hollow, side);
    const Vec elbow{side * 14, (hand.y / 3) - 10};
    cel.line(shoulder + Vec{0, 1}, elbow + Vec{-side, 1}, 'L');
    cel.line(shoulder, elbow, 'b');
    cel.line(elbow, hand, 'b');
    for (int finger = -1; finger <= 1; ++finger) {
        const float twitch = engine::wobble(hollow.seconds * 3, finger + static_cast<int>(side * 3));
        const Vec knuckle = hand + Vec{2 * finger, 1};
        cel.line(hand, knuckle, 'b');
        cel.line(knuckle + Vec{0, 1}, knuckle + Vec{(static_cast<float>(finger) + twitch) * 0.5F, 3}, 'B');
    }
}

/// A clot of blackness, with feelers that grope ahead of it and a dull red edge.
void draw_clot(const Brush& brush, const UnlitFigure& hollow, float presence) {
    constexpr float kFringe = 4;
    const int middle = engine::nearest(hollow.feet.x);
    const int floor = engine::nearest(hollow.feet.y);
    for (int y = floor - kRoomHeight; y < floor; ++y) {
        const float out = static_cast<float>(y - floor + 10) / 13;
        for (const int side : {-1, 1}) {
            const float grope =
                engine::noise({(hollow.seconds * 0.6F), static_cast<float>(y - floor) * 0.55F}, side);
            const int reach =
                engine::whole(presence * (17 - (6 * out * out * out * out) + (16 * engine::ease_in(grope))));
            const auto run = [&](int from, float length, Color color) {
                const int wide = engine::whole(length);
                brush.bright.fill({side > 0 ? middle + from : middle - from - wide, y, wide, 1}, color);
            };
            run(0, static_cast<float>(reach), kVoid);
            run(reach, presence * kFringe / 2, kClot);
            run(reach + 2, presence * kFringe / 4, kBlood);
        }
    }
}

}  // namespace

Cel hollow_cel(const UnlitFigure& hollow) {
    Cel cel;
    cel.put(art::kHollowBody);
    put_hollows_arm(cel, hollow, -1);
    put_hollows_arm(cel, hollow, 1);
    // Its head hangs still for a long time, and then is somewhere else.
    const int twitch =
        engine::nearest(engine::scatter(engine::whole(hollow.seconds * 0.7F), hollow.id) * 2) - 1;
    const bool howls =
        hollow.deed == Deed::Gnawing || hollow.deed == Deed::Battering || hollow.sunk > 0 || hollow.gone > 0;
    cel.put(art::kHollowHead[howls ? 1 : 0].moved(twitch, 0));
    return cel;
}

void draw_hollows_dark(const Brush& brush, const UnlitFigure& hollow) {
    const float presence = (1 - hollow.sunk) * (1 - hollow.gone);
    const Vec hole = hollow.feet + kHollowsHole;
    brush.add_light({.at = hole + Vec{0, -5},
                     .radius = 36,
                     .color = kSnow,
                     .strength = -0.5F * presence,
                     .within = {0, engine::nearest(hollow.feet.y) - kStorey, kWidth, kStorey}});
    draw_clot(brush, hollow, presence);

    // A-CLK-5: it eats the light, which pours into the hole in it.
    const bool eats = hollow.deed == Deed::Gnawing;
    for (const float side : {-1.0F, 1.0F}) {
        draw_stream(brush.glow.faded(presence),
                    {.from = hole,
                     .travel = {side * 18, -3},
                     .stray = {5, 6},
                     .count = eats ? 14 : 3,
                     .color = eats ? kAmber : kRust,
                     .seed = static_cast<int>(side)},
                    -hollow.seconds * (eats ? 1.2F : 0.4F));
    }
}

}  // namespace afterglass::view::figures
