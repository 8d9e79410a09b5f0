#include <algorithm>

#include "afterglass/view/figures/art/unlit.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/figures/unlit_figure.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::figures {
namespace {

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
    const Vec hand = hand_of(hollow, side);
    const Vec elbow{side * 10, (hand.y / 3) - 10};
    for (const float under : {0.0F, 1.0F}) cel.line({side * 6, under - 14}, elbow + Vec{0, under}, '0');
    cel.line(elbow, hand, '0');
    for (const int finger : {-1, 1}) {
        const float twitch = engine::wobble(hollow.seconds * 3, finger + static_cast<int>(side * 3));
        cel.line(hand, hand + Vec{static_cast<float>(finger) + (twitch / 2), 4}, '0');
    }
}

/// However the Tain hangs, its face is the right way up to the player.
void put_hollows_face(Cel& cel, Part face, bool hung) {
    for (int row = 0; row < face.box.h; ++row)
        cel.put(face.rows(row, 1).moved(0, hung ? face.box.h - 1 - (2 * row) : 0));
    constexpr int kEyesTurned = 5;
    cel.put(art::kHollowEyes[0].moved(face.box.x - art::kHollowFace.box.x, hung ? kEyesTurned : 0));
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
    put_hollows_face(cel, art::kHollowFace[howls ? 1 : 0].moved(twitch, 0), hollow.hung);
    return cel;
}

void draw_hollows_hunger(const Brush& brush, const UnlitFigure& hollow) {
    const float presence = (1 - hollow.sunk) * (1 - hollow.gone);
    const Vec mouth = hollow.feet + Vec{0, hollow.hung ? -18 : -12};
    // Black shows only against something, so the wall behind it is red.
    brush.add_light({.at = hollow.feet + Vec{0, -10},
                     .radius = 27,
                     .color = kUnlitGlare,
                     .strength = 1.6F * presence,
                     .within = {0, engine::nearest(hollow.feet.y) - kStorey, kWidth, kStorey}});

    // A-CLK-5: it eats the light, which pours into its mouth.
    if (hollow.deed != Deed::Gnawing) return;
    for (const float side : {-1.0F, 1.0F}) {
        draw_stream(brush.glow.faded(presence),
                    {.from = mouth,
                     .travel = {side * 18, -3},
                     .stray = {5, 6},
                     .count = 9,
                     .color = kAmber,
                     .seed = static_cast<int>(side)},
                    -hollow.seconds * 1.2F);
    }
}

}  // namespace afterglass::view::figures
