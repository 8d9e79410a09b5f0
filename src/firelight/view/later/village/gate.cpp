#include "firelight/view/later/village/scenes.hpp"
#include "firelight/view/later/village/winter.hpp"

#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr int kHorizon = 62;
constexpr Vec kHomeSmoke{268, 50};
constexpr Vec kPennant{184, 30};
constexpr int kHerSteps = 13;

constexpr auto kWatchman = sprite<R"(
    ............55554..........
    ..........555554443........
    .........55544444333.......
    .........5ji4ih43hg2.......
    ........jjiiihhhhggg0......
    .......hhggg00000000g0.....
    .........03443322110.......
    .........04##43##210.......
    .........0344#332110.......
    ......5554034332110443.....
    ....5555443030#0210443322..
    ...554343y0554443100y3x22..
    ...433yy3yy05454300xyxxx10.
    ..433yy3yyyx054430xyxxxxx0.
    ..33yyx3yyyxx0430xxyxx0xx0.
    ..3yyx03yyyxx0b30xyxxx0xx0.
    .33yyx0yyyxxx0ba0xxxx00xx0.
    .3yyyx0y5554x0ba05443x0xxx0
    .3yyyyx555444300554433xxxx0
    .yyyxx443dcc43045dcb332xxx0
    ..yxx4343ccbb004dcbba322x0.
    ..0xx033dcbba00dccbba020x0.
    ..0x000dccbba00dcbbaa000x0.
    ..0xx00dcbba0x0dcbba00xxx0.
    .0yxxx0dcbba0x0ccbba0xxxxx0
    .0yxxx0ihhgg0x0ihhgg0xxxxx0
    .0xxx0ihhggg000ihhggg0xxxx0
    .000.0hhggg00.0hhgggg000000
)">(kPalette);

constexpr auto kKnife = sprite<R"(
    .......5544.
    5kkjjihdccbb
    .jiihhhcbbaa
    ......g.....
)">(kPalette);

constexpr auto kBareFoot = sprite<R"(
    ..a.a.a..
    ..a.a.a.a
    .baaaaa..
    .baxyaaa.
    .baayaaa.
    ..baaaaa.
    ...baxa..
    ...baaa..
    ..baaya..
    ..baxaa..
    ..baaaa..
    ...555...
)">(kPalette);

constexpr auto kClawedFoot = sprite<R"(
    ......111......
    .....10002.....
    .....10002.....
    .....10002.....
    ....1000002....
    ...100000002...
    ..10020002002..
    ..102.102.102..
    .102..102..102.
    .102..102..102.
    .12...102...12.
    .05...102...05.
    .5.....0.....5.
    .......5.......
)">(kPalette);

float size_at(float row) { return mix(0.12F, 1.15F, progress(row, kHorizon, 128)); }

// Steps of even length come closer together as they go off.
Vec step_along(Vec near, Vec bend, Vec far, int step, int steps) {
    const float share = 1 - recoil(static_cast<float>(step), static_cast<float>(steps) * 1.2F);
    const Vec at = along(near, bend, far, share);
    return at + Vec{(step % 2 == 0 ? 5.0F : -5.0F) * size_at(at.y), 0};
}

Vec her_step(int step) { return step_along({208, 122}, {206, 84}, {264, 66}, step, kHerSteps); }

void draw_print(const Canvas& canvas, Sprite print, Vec at) {
    const float size = size_at(at.y);
    canvas.warp(print, at,
                {.pivot = {print.w / 2, print.h / 2}, .scale = {std::max(size, 0.3F), size * 0.85F}});
}

void draw_leaves(const Canvas& canvas) {
    for (int x = 40; x < 146; x += 10)
        draw_beam(canvas, {x, 122}, {x, 33 + 3 * scatter(x)}, 9.6F, 2.6F + 0.6F * scatter(x, 1),
                  End::Pointed);
    canvas.line({95, 48}, {95, 118}, kSnowRamp[6]);
    for (const int y : {56, 104}) {
        draw_beam(canvas, {36, y}, {93, y}, 6, 2.8F);
        draw_beam(canvas, {97, y}, {146, y}, 6, 2.8F);
        for (int x = 40; x < 146; x += 10) canvas.plot(x, y, kAsh);
    }
    canvas.fill({24, 84, 134, 4}, faded(kVoid, 0.5F));
    draw_beam(canvas, {20, 80}, {160, 78}, 11, 4.3F);
    draw_snow_cap(canvas, {21, 74}, {158, 72}, 3.5F, 3.8F);
    draw_icicles(canvas, {24, 85}, {156, 83}, 10);
    for (const int x : {52, 82, 106, 132}) {
        canvas.fill({x, 73, 5, 16}, kSoot);
        canvas.fill({x, 73, 1, 15}, kStone);
        for (const int y : {75, 85}) canvas.plot(x + 2, y, kAsh);
    }
}

void draw_frame(const Canvas& canvas) {
    for (const int x : {-1, 9, 19})
        draw_beam(canvas, {x, 124}, {x, 40 + 6 * scatter(x)}, 10, 2.2F, End::Pointed);
    for (const int x : {30, 152}) draw_beam(canvas, {x, 126}, {x, 20}, 13, 2.9F);
    draw_beam(canvas, {34, 44}, {54, 24}, 6, 2.4F);
    draw_beam(canvas, {148, 44}, {128, 24}, 6, 2.4F);
    draw_beam(canvas, {12, 22}, {170, 22}, 10, 2.7F);
    draw_icicles(canvas, {13, 27}, {170, 27}, 15);
    draw_snow_cap(canvas, {10, 17}, {171, 17}, 7, 4.3F);
}

// Ruled for a hundred nights.
void draw_tally(const Canvas& canvas) {
    draw_beam(canvas, {165, 126}, {166, 40}, 11, 2.4F, End::Pointed);
    draw_beam(canvas, {163, 112}, {163, 50}, 19, 4.8F);
    for (int y = 66; y < 110; y += 7) canvas.line({156, y}, {169, y}, kWeathered[3]);
    for (const int x : {157, 162}) {
        canvas.fill({x, 54, 2, 10}, kBark);
        canvas.line({x + 2, 55}, {x + 2, 63}, kBone);
    }
    canvas.blit(kKnife, {167, 57});
    draw_snow_cap(canvas, {153, 50}, {172, 50}, 3, 4.4F);
}

void paint(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    draw_winter(canvas, {222, 38}, kHorizon, 3.6F);
    canvas.polygon({{0, 118}, {182, 120}, {150, 180}, {0, 180}}, kLongShadow);
    canvas.polygon({{95, 120}, {96, 120}, {52, 180}, {44, 180}}, faded(kSnowRamp[6], 0.5F));
    for (int step = 0; step < kHerSteps; ++step) {
        const float size = size_at(her_step(step).y);
        canvas.haze(her_step(step), Vec{11, 8} * size, kLongShadow);
        draw_print(canvas, kBareFoot, her_step(step));
    }
    draw_beam(canvas, {176, 122}, kPennant - Vec{0, 6}, 2.5F, 2.5F, End::Pointed);
    draw_frame(canvas);
    draw_leaves(canvas);
    draw_tally(canvas);
    // The wall beside the gate is trodden flat, inward.
    draw_beam(canvas, {180, 124}, {186, 92}, 9, 2.6F, End::Splintered);
    draw_beam(canvas, {292, 124}, {282, 98}, 9, 2.5F, End::Splintered);
    draw_beam(canvas, {303, 126}, {296, 62}, 10, 2.3F, End::Splintered);
    draw_beam(canvas, {314, 128}, {313, 38}, 11, 2.1F, End::Pointed);
    draw_beam(canvas, {284, 128}, {246, 152}, 10, 2.8F, End::Pointed);
    draw_snow_cap(canvas, {256, 140}, {284, 123}, 3, 4);
    draw_beam(canvas, {108, 124}, {113, 84}, 2, 4.6F);
    canvas.limb({113, 85}, {114, 76}, 2, 0.4F, kAsh);
    stand(canvas, kWatchman, {126, 124});
    for (const int x : {8, 48, 88, 160, 182, 304})
        draw_drift(canvas, {x, 126}, {28, 7 + 8 * scatter(x)}, 2.7F);
    draw_drift(canvas, {124, 126}, {24, 4}, 2.7F);
    draw_gloom(picture, {190, 70});
}

void draw_pennant(const Canvas& canvas, float seconds) {
    for (int out = 0; out < 26; ++out) {
        const auto run = static_cast<float>(out);
        const float ripple = wave(seconds - run / 16, 0.8F);
        const Vec top = kPennant + Vec{run, run * 0.3F + ripple * run * 0.11F};
        const float drop = 9 - run * 0.22F - 3 * scatter(out) * run / 26;
        canvas.line(top, top + Vec{0, drop}, shade_of(kBloodRamp, 1.9F + 0.7F * ripple));
        if (out > 4 && out < 10) canvas.line(top + Vec{0, 2 + std::abs(out - 7)}, top + Vec{0, 6}, kPine);
    }
}

void stir(Frame& frame, const Sight& sight) {
    constexpr int kSteps = 9;
    constexpr float kStride = 0.75F;
    const Canvas canvas = frame.lit();
    const float seconds = sight.moment.seconds;
    // Far off, the smoke of your own fire.
    for (int y = 0; y < 34; ++y) {
        const float up = static_cast<float>(y) / 34;
        const Vec at = kHomeSmoke + Vec{up * (8 * up + 4 * wobble(up * 4 - seconds * 0.4F, 2)), -y};
        canvas.line(at, at + Vec{3 * up, 0}, faded(kDusk, 0.7F * (1 - up)));
    }
    draw_pennant(canvas, seconds);
    for (int step = 0; step < 5; ++step) {
        const float age = fraction(seconds / 4 + scatter(step));
        canvas.haze(her_step(step) + Vec{age * 6, -3 - age * 12}, {3 + 3 * age, 5},
                    faded(kSnow, 0.5F * arch(age)));
    }
    // Other prints come out of the trees, one at a time, with nothing in them.
    for (int step = 0; step < kSteps; ++step) {
        const float since = wrong_for(sight) - kStride * static_cast<float>(kSteps - 1 - step);
        if (since < 0) continue;
        const Vec at = step_along({250, 119}, {276, 86}, {290, 66}, step, kSteps);
        draw_print(canvas, kClawedFoot, at);
        canvas.haze(at - Vec{0, 3}, Vec{12, 7} * size_at(at.y), faded(kSnow, recoil(since, 0.7F)));
    }
    draw_weather(canvas, kHorizon, seconds);
}

}  // namespace

const Setting kGate{paint, stir};

}  // namespace firelight::view::village
