#include "afterglass/view/figures/art/unlit.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/figures/unlit_figure.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::figures {
namespace {

constexpr Vec kHollowsHole{0, -7};

/// It hauls itself along by the floor, one hand after the other, or beats on a ward with both.
Vec hand_of(const UnlitFigure& hollow, float side) {
    if (hollow.deed == Deed::Battering) return {side * 11, -3 - (14 * wind_up(hollow.seconds * 0.8F))};
    if (hollow.deed == Deed::Climbing) return {side * 11, -12 - (5 * side * engine::wave(hollow.feet.y, 0.1F))};
    const float haul = (hollow.feet.x * static_cast<float>(hollow.facing) / 7) + (side * 0.25F);
    const float raised = std::max(0.0F, engine::wave(haul + 0.25F, 1));
    return {(side * 11.5F) + (1.5F * engine::wave(haul, 1)), -4 - (4 * raised)};
}

void put_hollows_arm(Cel& cel, const UnlitFigure& hollow, float side) {
    const Vec shoulder{side * 8, -15};
    const Vec hand = hand_of(hollow, side);
    const Vec elbow{side * 13, (hand.y / 3) - 11};
    cel.line(shoulder + Vec{0, 1}, elbow + Vec{-side, 1}, 'k');
    cel.line(shoulder, elbow, 'k');
    cel.line(elbow, hand, 'k');
    for (int finger = -1; finger <= 1; ++finger) {
        const float twitch = engine::wobble(hollow.seconds * 3, finger + static_cast<int>(side * 3));
        cel.line(hand, hand + Vec{(static_cast<float>(finger) * 2.2F) + (twitch * 0.6F), 3}, finger == 0 ? 'B' : 'b');
    }
}

}  // namespace

Cel hollow_cel(const UnlitFigure& hollow) {
    Cel body;
    body.put(art::kHollowBody);
    Cel cel = body.bent([&](int y) {
        return y < -3 ? 0 : engine::nearest(engine::wave(hollow.seconds + (static_cast<float>(y) / 4), 0.7F));
    });
    put_hollows_arm(cel, hollow, -1);
    put_hollows_arm(cel, hollow, 1);
    // Its head hangs still for a long time, and then is somewhere else.
    const int twitch = engine::nearest(engine::scatter(engine::whole(hollow.seconds * 0.7F), hollow.id) * 2) - 1;
    const bool howls = hollow.deed == Deed::Gnawing || hollow.deed == Deed::Battering || hollow.sunk > 0 || hollow.gone > 0;
    cel.put(art::kHollowHead[howls ? 1 : 0].moved(twitch, 0));
    return cel;
}

void draw_hollows_dark(const Brush& brush, const UnlitFigure& hollow) {
    const float presence = (1 - hollow.sunk) * (1 - hollow.gone);
    const Vec hole = hollow.feet + kHollowsHole;
    const Rect storey{kGrounds.x, engine::nearest(hollow.feet.y) - kRoomHeight - 2, kGrounds.w, kRoomHeight + 4};
    brush.add_light({.at = hole, .radius = 30, .color = kSnow, .strength = -1.3F * presence, .within = storey});

    // A cold haze shows its shape, and roots of it run ahead along floor and ceiling.
    const engine::Canvas air = brush.bright.clipped(storey);
    air.shade({engine::whole(hole.x) - 24, storey.y + 2, 49, kRoomHeight}, [&](int x, int y) {
        const Vec off{(static_cast<float>(x) - hole.x) / 24, (static_cast<float>(y) - hole.y + 3) / 19};
        const float thick = presence * (1 - dot(off, off)) * 2.6F;
        const int tone = engine::whole(thick + engine::dither(x, y) - 0.5F);
        constexpr std::array kHaze{kInk, kClot, kBlood};
        return tone <= 0 ? Color{} : kHaze[std::min(tone, 2)];
    });
    for (int root = 0; root < 8; ++root) {
        const float side = root % 2 == 0 ? -1 : 1;
        const float reach = presence * (14 + (14 * engine::noise(hollow.seconds * 0.5F, root)));
        const float edge = hollow.feet.y - (root < 4 ? 1.0F : kRoomHeight);
        const float curl = (root < 4 ? -6.0F : 6.0F) * engine::noise(hollow.seconds * 0.8F, root + 9);
        const Vec bend{hole.x + (side * reach * 0.7F), edge};
        air.line({hole.x, edge + (curl / 2)}, bend, kVoid);
        air.line(bend, {hole.x + (side * reach), edge + curl}, kVoid);
    }

    // A-CLK-5: it eats the light, which pours into the hole in it.
    const bool eats = hollow.deed == Deed::Gnawing;
    for (const float side : {-1.0F, 1.0F}) {
        draw_stream(brush.glow.faded(presence),
                    {.from = hole, .travel = {side * 18, 0}, .stray = {5, 8}, .count = eats ? 14 : 4,
                     .color = eats ? kAmber : kSlate, .seed = static_cast<int>(side)},
                    -hollow.seconds * (eats ? 1.2F : 0.4F));
    }
}

}  // namespace afterglass::view::figures
