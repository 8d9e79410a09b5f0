#include "afterglass/view/land/masonry.hpp"
#include "engine/pixels/noise.hpp"

// The outer walls, and the crown of roofs that rises with each floor.
namespace afterglass::view::land {
namespace {

using namespace engine;

constexpr auto kGargoyle = sprite<R"(
    ...d.....
    ..dc..e.e
    .dcc..ddd
    dcccbdd1d
    ccdddccbb
    cbccbb.c.
    bb.b.....
    b........
)">(kPalette);

constexpr auto kDormer = sprite<R"(
    .....w.....
    ....wsr....
    ...wsirq...
    ..wsjihrq..
    .wsjjiihrq.
    wrjeeeechqq
    ..je111cg..
    ..je111cg..
    ..ie111cg..
    ..ie111cg..
    .eeedddccb.
)">(kPalette);

constexpr auto kCorbel = sprite<R"(
    eeeedddccb
    .cccbbbba.
    ..edddcb..
    ...cbba...
    ....dc....
)">(kPalette);

void draw_window(const Canvas& canvas, Rect pane) {
    canvas.fill({pane.x - 1, pane.y, pane.w + 2, pane.h}, kIron);
    canvas.fill({pane.x, pane.y - 1, pane.w, 1}, kIron);
    canvas.fill({pane.x - 1, pane.bottom(), pane.w + 2, 1}, kBone);
    canvas.fill(pane, kInk);
}

/// A small turret that hangs on a wall, from its corbel up.
void draw_bartizan(const Canvas& canvas, int left, int row, Season season) {
    canvas.blit(kCorbel, {left, row});
    draw_wall(canvas, {left, row - 10, 10, 10}, 3.9F, 1);
    canvas.fill({left, row - 10, 10, 1}, kIron);
    draw_window(canvas, {left + 4, row - 7, 1, 3});
    draw_roof(canvas, {left - 2, row - 22, 14, 12}, 0, season);
}

/// With the roof's row at 0.
void draw_crown(const Canvas& canvas, Season season) {
    draw_roof(canvas, {13, -25, 78, 21}, 50, season);
    for (int x = 30; x < 76; x += 5) canvas.plot(x, -26, kClot);
    canvas.blit(kDormer, {51, -22});
    draw_wall(canvas, {24, -29, 6, 16}, 3.6F);
    draw_ledge(canvas, 23, -30, 8);
    canvas.fill({30, -24, 2, 11}, faded(kInk, 0.35F));

    draw_wall(canvas, {90, -24, 20, 22}, 3.9F, 1);
    draw_window(canvas, kTowerWindows[0]);
    draw_ledge(canvas, 89, -12, 22);
    canvas.fill({90, -24, 20, 2}, faded(kInk, 0.5F));
    canvas.fill({whole(kFlagstaffTop.x), whole(kFlagstaffTop.y), 1, kFlagstaffHeight + 2}, kUmber);
    canvas.plot(kFlagstaffTop, kAmber);
    draw_roof(canvas, {87, -40, 27, 16}, 0, season);

    draw_wall(canvas, {-1, -8, 10, 6}, 3.9F, 1);
    draw_bartizan(canvas, -1, -6, season);
    draw_battlements(canvas, -3, 0, kWidth + 6);
}

}  // namespace

Layer build_tower(Season season, int floors) {
    const int roof = roof_row(floors);
    Layer layer;
    layer.cover({-12, roof - kCrownHeight, kWidth + 24, kCrownHeight + 2 - roof});
    const Canvas canvas = canvas_on(layer);

    for (int level = 2; level < floors - 1; level += 2) {
        const bool left = level % 4 == 0;
        draw_bartizan(canvas, left ? -8 : kWidth - 2, floor_row(level) - 2, season);
    }
    draw_wall(canvas, {-1, roof, 7, kGatePassage.y - roof}, 3.9F);
    draw_wall(canvas, {106, roof, 7, 2 - roof}, 3.3F);
    for (int level = 1; level < floors; ++level) {
        draw_ledge(canvas, -2, floor_row(level), 8);
        draw_ledge(canvas, 106, floor_row(level), 8);
        for (const int x : {2, 109}) canvas.fill({x, floor_row(level) - 14, 1, 5}, kInk);
        if (level % 4 == 1 && level > 1) canvas.blit(kGargoyle, {113, floor_row(level) - 6});
        if (level % 4 == 3) canvas.blit(kGargoyle, {-10, floor_row(level) - 6}, {.flip = true});
    }
    // A buttress, in two steps.
    for (const Rect step : {Rect{113, -15, 3, 17}, Rect{116, -6, 3, 8}}) {
        draw_wall(canvas, step, 3.1F);
        for (int x = 0; x < step.w; ++x) {
            canvas.fill({step.x + x, step.y - 3 + x, 1, 3 - x}, kStone);
            canvas.plot(step.x + x, step.y - 3 + x, kLime);
        }
    }
    draw_crown(canvas.moved({0, roof}), season);

    grow_ivy(layer, {113, 0}, {11, 20 + (7 * floors)}, season);
    grow_ivy(layer, {84, roof - 2}, {17, 7}, season);
    grow_ivy(layer, {108, roof - 8}, {7, 17}, season);
    grow_ivy(layer, {0, kGatehouse.y}, {7, 6 * floors}, season);
    if (season == Season::Winter) let_it_snow(layer);
    return layer;
}

}  // namespace afterglass::view::land
