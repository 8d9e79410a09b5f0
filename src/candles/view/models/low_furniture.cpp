#include <cmath>

#include "candles/view/models/furniture.hpp"

namespace candles::view::models {
namespace {

// An armchair, or a sofa. A doll may have taken a seat.
void settee(Builder b, float width, int variant) {
    const float tone = 0.34F + (0.16F * scatter(variant));
    const float inside = width - 0.4F;
    const int seats = static_cast<int>(width * 1.5F);
    four_legs(b.paint(kEbony, Wood), {width - 0.26F, 0.66}, 0.16, 0.05);
    b.paint(tone, Cloth).box({0, 0.25, 0}, {width - 0.14F, 0.2, 0.82}, 0.04);
    for (int i = 0; i < seats; ++i) {
        const float x = spread(i, seats, inside);
        const float tall = 0.72F - (0.2F * std::abs(x));
        b.tone(tone * 1.3F).box({x, 0.4, 0.08}, {inside / seats, 0.15, 0.68}, 0.06);
        Builder back = b.at({x, 0.32, -0.28}, 0, -0.13);
        back.tone(tone).box({0, tall / 2, 0}, {(inside / seats) + 0.08F, tall, 0.2}, 0.085).tone(tone * 0.4F);
        for (int stud = 0; stud < 5; ++stud)
            disc(back, {spread(stud, 5, 0.4), 0.3F + (0.12F * (stud % 2)), 0.103}, 0.018, 5);
        if (i == seats / 2)
            back.tone(kLinen).prism({{-0.17, tall + 0.005F}, {0, tall - 0.2F}, {0.17, tall + 0.005F}}, -0.104,
                                    0.106);
    }
    for (const float side : kSides) {
        const float x = side * ((width / 2) - 0.14F);
        b.tone(tone)
            .box({x, 0.42, 0}, {0.14, 0.3, 0.76}, 0.04)
            .rod({x, 0.58, -0.36}, {x, 0.57, 0.41}, 0.105, 8);
        disc(b.tone(tone * 0.5F), {x, 0.57, 0.414}, 0.055, 8);
    }
    if (variant % 2 == 0) doll(sized(b, {(inside / 2) - 0.25F, 0.475, 0}, 1.3, -0.3));
}

// It is full to the brim of something black, and in use.
void bathtub(Builder b) {
    Builder tub = b.at(scaled({2.1, 1, 1}));
    tub.paint(0.88, Wet).lathe({},
                               {{0, 0.12},
                                {0.3, 0.14},
                                {0.39, 0.32},
                                {0.41, 0.58},
                                {0.46, 0.62},
                                {0.43, 0.67},
                                {0.38, 0.62},
                                {0.37, 0.54}},
                               16);
    tub.tone(kSoot).lathe({}, {{0.38, 0.55}, {0, 0.55}}, 16);
    b.paint(0.55, Metal);
    for (const float x : kSides) {
        for (const float z : kSides)
            b.tube({{{x * 0.5F, 0.24, z * 0.2F}, 0.08},
                    {{x * 0.6F, 0.12, z * 0.29F}, 0.04},
                    {{x * 0.62F, 0.02, z * 0.31F}, 0.06}},
                   5);
        b.tube({{{0.85, 0.62, x * 0.07F}, 0.025},
                {{0.84, 0.86, x * 0.07F}, 0.025},
                {{0.72, 0.88, x * 0.07F}, 0.025},
                {{0.69, 0.78, x * 0.07F}, 0.03}},
               5);
    }
    pale_hand(sized(b, {-0.1, 0.67, 0.26}, 1.25));
    b.paint(0.3, Fur).ball({-0.5, 0.55, 0}, {0.15, 0.13, 0.14}, 8);
    for (const float side : kSides) staring_eye(b, {-0.48F + (side * 0.05F), 0.59, 0.115}, 0.03);
}

// Its bars have been bent from the inside.
void cot(Builder b, float width) {
    const float half = (width / 2) - 0.1F;
    const int bars = static_cast<int>(width * 6);
    b.paint(kLinen, Cloth)
        .box({0, 0.33, 0}, {2 * half, 0.12, 0.72}, 0.04)
        .box({0.22F - half, 0.43, 0}, {0.26, 0.09, 0.44}, 0.04);
    b.tone(0.45).at({half * 0.4F, 0.4, 0}, 0.3).box({}, {half * 0.8F, 0.09, 0.55}, 0.04);
    b.paint(0.75, Wood);
    for (const float side : kSides) {
        arch(b.at({side * half, 0.24, 0}, kQuarter), {}, {0.76, 0.76}, 0.04);
        for (const float y : {0.27F, 0.8F}) b.box({0, y, side * 0.39F}, {2 * half, 0.05, 0.05});
        for (const float z : {-0.39F, 0.39F})
            b.rod({side * half, 0, z}, {side * half, 0.86, z}, 0.035)
                .ball({side * half, 0.89, z}, vec3(0.05), 6);
        for (int bar = 0; bar < bars; ++bar) {
            const float x = spread(bar, bars, 2 * half);
            const float bent =
                side > 0 && std::abs(x) < 0.25F ? std::copysign(0.13F - (0.25F * std::abs(x)), x) : 0;
            b.tube({{{x, 0.28, side * 0.39F}, 0.016},
                    {{x + bent, 0.55, (side * 0.39F) + (std::abs(bent) * 0.6F)}, 0.016},
                    {{x, 0.8, side * 0.39F}, 0.016}},
                   4);
        }
    }
}

// The ink has run over the edge.
void desk(Builder b, float width, int variant) {
    for (const float side : kSides) {
        const Builder pedestal = b.at({side * ((width * 0.35F) - 0.04F), 0, 0});
        carcass(pedestal, {width * 0.28F, 0.68, 0.8}, kWalnut);
        drawers(pedestal, {0, 0.36, 0.365}, {(width * 0.28F) - 0.11F, 0.48}, 1, 3, kWalnut);
    }
    b.paint(kOak, Wood).box({0, 0.7, 0}, {width - 0.04F, 0.07, 0.9}, 0.025);
    books(sized(b, {-0.2F * width, 0.735, -0.3}, 0.85), width * 0.55F, variant);
    const Builder top = b.at({0, 0.737, 0}, 0, -kQuarter);
    for (int i = 0; i < 3; ++i)
        patch(top.at(vec3()).paint(0.9F - (0.08F * i), Plain), {-0.12F * i, -0.12, 0.002F * i}, {0.24, 0.32},
              i * 0.4F);
    bottle(b, {0.3, 0.735, -0.05}, 0.14, kSoot);
    frond(b.paint(kLinen, Plain).at({0.3, 0.85, -0.05}, 1, -0.9), 0.22, 0.02);
    b.paint(0.02, Wet).ball({0.27, 0.735, 0.27}, {0.11, 0.008, 0.19}, 7);
    spike(b, {0.27, 0.73, 0.45}, {0.27, 0.4, 0.46}, 0.025);
}

// The world is an eyeball.
void globe(Builder b) {
    turned_leg(b.paint(kWalnut, Wood), {0, 0.1, 0}, 0.25, 0.07);
    for (int i = 0; i < 4; ++i) {
        const float angle = (i + 0.5F) * kQuarter;
        b.tube({{round_at(angle, 0.46, 0.02), 0.04},
                {round_at(angle, 0.12, 0.18), 0.035},
                {round_at(angle, 0.36, 0.4), 0.03},
                {round_at(angle, 0.39, 0.62), 0.03}},
               5);
    }
    hoop(b.tone(kOak).at({0, 0.62, 0}, 0, kQuarter), 0.39, 0.03, 14);
    Builder world = b.at({0, 0.66, 0}, 0.2, -0.45, 0.4);
    hoop(world.paint(0.8, Metal), 0.345, 0.013, 14);
    world.paint(0.72, Wet).ball({}, vec3(0.31), 12).tone(0.35);
    for (int i = 0; i < 9; ++i)
        world.at({}, 1 + (i * 0.55F), (2 * scatter(i)) - 1).ball({0, 0, 0.265}, {0.12, 0.09, 0.052}, 5);
    world.ball({0, 0, 0.27}, {0.13, 0.13, 0.055}).tone(0).ball({0, 0, 0.305}, {0.06, 0.06, 0.03}, 8);
}

void rocking_horse(Builder b) {
    b = b.at({}, 1.1);
    for (const float side : kSides) {
        curve(
            b.paint(kWalnut, Wood), 7, 0.03, 0.03,
            [=](float t) {
                return vec3(side * 0.17F, 0.03F + (0.6F * (t - 0.5F) * (t - 0.5F)), (t - 0.5F) * 0.9F);
            },
            4);
        b.paint(0.82, Wood);
        for (const float end : kSides)
            b.tube({{{side * 0.07F, 0.48, end * 0.16F}, 0.06},
                    {{side * 0.13F, 0.28, end * 0.25F}, 0.03},
                    {{side * 0.17F, 0.1, end * 0.29F}, 0.035}},
                   5);
        spike(b, {side * 0.045F, 0.88, 0.24}, {side * 0.07F, 1.01, 0.21}, 0.03);
        staring_eye(b.at({side * 0.055F, 0.85, 0.31}, side * 1.2F), {}, 0.03);
    }
    b.ball({0, 0.5, 0}, {0.14, 0.14, 0.29}, 8)
        .tube({{{0, 0.52, 0.15}, 0.11}, {{0, 0.72, 0.23}, 0.08}, {{0, 0.87, 0.25}, 0.06}}, 7);
    b.tube({{{0, 0.86, 0.21}, 0.06}, {{0, 0.83, 0.3}, 0.078}, {{0, 0.73, 0.45}, 0.045}}, 7);
    b.paint(0.3, Cloth).ball({0, 0.58, -0.02}, {0.15, 0.085, 0.12}, 8).paint(0.15, Fur);
    b.tube({{{0, 0.56, -0.26}, 0.025}, {{0, 0.56, -0.37}, 0.055}, {{0, 0.28, -0.42}, 0.01}}, 5);
    for (int i = 0; i < 5; ++i)
        spike(b, {0, 0.64F + (0.06F * i), 0.14F + (0.022F * i)},
              {0, 0.68F + (0.07F * i), 0.01F + (0.03F * i)}, 0.05);
}

// Something in the pot wants out.
void stove(Builder b, float width) {
    four_legs(b.paint(0.25, Metal), {width - 0.3F, 0.66}, 0.15, 0.07);
    b.box({0, 0.42, 0}, {width - 0.14F, 0.56, 0.8}, 0.04)
        .box({0, 0.84, -0.4}, {width - 0.14F, 0.26, 0.06}, 0.025);
    b.tone(0.38).box({0, 0.72, 0}, {width - 0.04F, 0.06, 0.9}, 0.025);
    b.tone(0.8).rod({0.1F - (width / 2), 0.66, 0.47}, {(width / 2) - 0.1F, 0.66, 0.47}, 0.016);
    const int ovens = static_cast<int>(width * 1.5F);
    for (int i = 0; i < ovens; ++i) {
        Builder oven = b.at({spread(i, ovens, width - 0.2F), 0, 0});
        oven.tone(0.42)
            .box({0, 0.39, 0.4}, {0.48, 0.38, 0.06}, 0.025)
            .tone(0.85)
            .ball({0.18, 0.39, 0.45}, vec3(0.03), 4);
        for (int slot = 0; slot < 4; ++slot)
            patch(oven.tone(0), {spread(slot, 4, 0.28) - 0.03F, 0.39, 0.433}, {0.035, 0.22});
        oven.tone(0.12).lathe({0, 0.75, 0.08}, {{0.2, 0}, {0.19, 0.015}, {0, 0.015}});
    }
    Builder pan = b.at({spread(0, ovens, width - 0.2F), 0.76, 0.08});
    pot(pan.tone(0.65), 0.2, 0.2);
    pan.at({0, 0.25, 0}, 0, -0.3).lathe({}, {{0, 0}, {0.21, 0}, {0.03, 0.05}, {0.04, 0.09}, {0, 0.1}});
    pale_hand(pan.at({0, 0.21, 0.07}));
    b.tone(0.25).tube({{{width * 0.3F, 0.74, -0.25}, 0.09},
                       {{width * 0.3F, 0.98, -0.27}, 0.09},
                       {{width * 0.3F, 1.04, -0.46}, 0.09}},
                      8);
}

// The glass by the bed holds an eye.
void nightstand(Builder b) {
    carcass(b, {0.8, 0.62, 0.76}, kOak);
    drawers(b, {0, 0.33, 0.345}, {0.62, 0.42}, 1, 2, kOak);
    plate(b.at({-0.14, 0.62, -0.05}), 0.2);
    b.paint(0.85, Wet).lathe({-0.14, 0.63, -0.05},
                             {{0.05, 0}, {0.11, 0.1}, {0.05, 0.23}, {0.075, 0.3}, {0, 0.24}}, 8);
    hoop(b.at({-0.25, 0.81, -0.05}), 0.06, 0.01, 7);
    pot(b.at({0.2, 0.62, 0.18}), 0.065, 0.12);
    staring_eye(b, {0.2, 0.76, 0.18}, 0.045);
    bottle(b, {0.24, 0.62, -0.2}, 0.22, kEbony);
}

void piano(Builder b, float width) {
    carcass(b.at({0, 0, -0.22}), {width - 0.1F, 1.05, 0.5}, kEbony);
    b.paint(kEbony, Wet).box({0, 0.58, 0.2}, {width - 0.14F, 0.1, 0.5}, 0.025);
    keyboard(b, {0, 0.645, 0.33}, width - 0.34F);
    for (const float side : kSides) {
        b.box({side * ((width / 2) - 0.12F), 0.66, 0.2}, {0.09, 0.14, 0.48}, 0.035);
        turned_leg(b, {side * ((width / 2) - 0.15F), 0, 0.36}, 0.55, 0.065);
        Builder page = b.at({side * 0.12F, 0.84, 0.09}, side * -0.2F, -0.3);
        page.paint(kLinen, Plain).box({}, {0.23, 0.3, 0.01}, 0).tone(0.2);
        for (int stave = 0; stave < 4; ++stave)
            patch(page, {0, spread(stave, 4, 0.24), 0.008}, {0.18, 0.014},
                  side > 0 ? scatter(stave) - 0.5F : 0);
        page = b;
        page.paint(0.8, Metal).box({side * 0.08F, 0.06, 0.1}, {0.05, 0.025, 0.18});
    }
    pale_hand(b.at({width * 0.2F, 0.76, 0.18}));
}

void pew(Builder b, float width, int variant) {
    b.paint(kOak, Wood)
        .box({0, 0.4, 0.02}, {width - 0.2F, 0.06, 0.56}, 0.02)
        .box({0, 0.92, -0.37}, {width - 0.2F, 0.06, 0.12}, 0.02);
    b.tone(kWalnut).box({0, 0.62, -0.33}, {width - 0.2F, 0.56, 0.05});
    const int arches = static_cast<int>(width * 3);
    for (int i = 0; i < arches; ++i)
        arch(b.tone(kEbony), {spread(i, arches, width - 0.3F), 0.48, -0.33}, {0.17, 0.36}, 0.06);
    for (const float side : kSides) {
        Builder end = b.at({side * ((width / 2) - 0.08F), 0, 0}, -kQuarter);
        end.tone(kWalnut).prism(
            {{-0.42, 0}, {0.36, 0}, {0.3, 0.4}, {0.36, 0.62}, {-0.1, 0.68}, {-0.22, 0.95}, {-0.44, 0.98}},
            -0.04, 0.04);
        end.tone(kOak).ball({-0.34, 1.01, 0}, vec3(0.07), 6);
    }
    b.paint(0.6, Cloth).box({0, 0.06, 0.37}, {width - 0.4F, 0.12, 0.2}, 0.045);
    if (variant % 2 == 0) doll(sized(b, {-0.1F * width, 0.43, -0.1}, 1.4));
    b.tone(0.12).at({0.25F * width, 0.455, 0.1}, 0.5).box({}, {0.14, 0.05, 0.2});
}

void sideboard(Builder b, float width) {
    carcass(b, {width - 0.06F, 0.72, 0.82}, kWalnut);
    drawers(b, {0, 0.57, 0.375}, {width - 0.22F, 0.15}, static_cast<int>(width * 2), 1, kWalnut);
    drawers(b, {0, 0.31, 0.375}, {width - 0.22F, 0.36}, static_cast<int>(width * 2), 1, kWalnut);
    b.paint(kWalnut, Wood)
        .at(scaled({width - 0.1F, 1, 1}))
        .prism({{-0.5, 0.7}, {0.5, 0.7}, {0.5, 0.82}, {0.2, 0.86}, {0, 0.98}, {-0.2, 0.86}, {-0.5, 0.82}},
               -0.4, -0.35);
    plate(b.at({-0.1, 0.72, 0.03}), 0.26);
    skull(b.at({-0.1, 0.74, 0.03}, 0.3));
    for (int i = 0; i < 5; ++i)
        b.paint(0.3F + (0.1F * i), Wet)
            .ball(vec3(-0.1, 0, 0.03) + round_at(1 + i, 0.16, 0.79), vec3(0.052), 5);
    for (int i = 0; i < 2; ++i)
        bottle(b, {(width / 2) - 0.16F - (0.13F * i), 0.72, -0.2F * i}, 0.3, 0.15F + (0.3F * i));
}

// The lid is ajar, and two eyes look out.
void chest(Builder b) {
    carcass(b, {0.9, 0.46, 0.72}, kOak);
    b.paint(0, Plain).box({0, 0.48, 0}, {0.76, 0.1, 0.56}, 0);
    for (const float side : kSides)
        b.paint(0.6, Glow).ball({0.1F + (side * 0.05F), 0.505, 0.28}, {0.022, 0.013, 0.01}, 5);
    Builder lid = b.at({0, 0.46, -0.35}, 0, -0.14).at({0, 0, 0.35}, kQuarter);
    const auto vault = [](Builder part, float grown, float from, float to) {
        part.at(scaled({grown, grown, 1}))
            .prism({{-0.35, 0}, {0.35, 0}, {0.32, 0.12}, {0.15, 0.22}, {-0.15, 0.22}, {-0.32, 0.12}}, from,
                   to);
    };
    vault(lid.paint(kOak, Wood), 1, -0.43, 0.43);
    b.paint(0.2, Metal);
    for (const float x : {-0.28F, 0.28F}) {
        vault(lid.paint(0.2, Metal), 1.05, x - 0.04F, x + 0.04F);
        b.box({x, 0.23, 0}, {0.08, 0.44, 0.74}, 0.008);
    }
    b.tone(0.8).box({0, 0.35, 0.345}, {0.12, 0.14, 0.04});
}

void barrel(Builder b, int variant) {
    constexpr int kStaves = 12;
    const auto girth = [](float height) { return 0.35F + (0.09F * std::sin(height / 0.9F * kPi)); };
    for (int stave = 0; stave < kStaves; ++stave) {
        b.paint(0.36F + (0.2F * scatter(stave + variant)), Wood);
        leaf(b, 1, 4, [&](float u, float v) {
            return round_at((stave + u) * 2 * kPi / kStaves, girth(v * 0.9F), v * 0.9F);
        });
    }
    for (const float y : {0.08F, 0.28F, 0.62F, 0.82F}) {
        b.paint(0.18, Metal)
            .lathe({}, {{girth(y - 0.03F) + 0.012F, y - 0.03F}, {girth(y + 0.03F) + 0.012F, y + 0.03F}},
                   kStaves);
    }
    b.paint(0.05, Wet).lathe({}, {{0.37, 0.82}, {0, 0.82}}, kStaves);
    b.paint(kOak, Wood).lathe({-0.1, 0.9, -0.08}, {{0, 0}, {0.35, 0}, {0.35, 0.04}, {0, 0.04}}, kStaves);
    if (variant % 2 == 0) pale_hand(b.at({0.13, 0.91, 0.19}, 0.6));
}

// The lid has been pushed aside.
void coffin(Builder b) {
    for (const float side : kSides) {
        b.paint(kOak, Wood).box({side * 0.5F, 0.27, 0}, {0.1, 0.07, 0.84});
        four_legs(b.at({side * 0.5F, 0, 0}), {0.1, 0.72}, 0.25, 0.035);
        for (const float x : {-0.4F, 0.1F, 0.6F})
            hoop(b.paint(0.8, Metal).at({x, 0.45, side * (0.335F - (0.115F * x))}), 0.05, 0.01, 6);
    }
    const auto shape = [](Builder part, float grown, float from, float to) {
        part.at({}, 0, -kQuarter)
            .at(scaled({grown, grown, 1}))
            .prism({{-0.9, -0.22}, {-0.45, -0.38}, {0.9, -0.2}, {0.9, 0.2}, {-0.45, 0.38}, {-0.9, 0.22}},
                   from, to);
    };
    shape(b.paint(kEbony, Wood), 1, 0.3, 0.62);
    shape(b.paint(0, Plain), 0.92, 0.6, 0.625);
    Builder lid = b.at({0, 0.63, -0.07}, -0.12);
    shape(lid.paint(kWalnut, Wood), 1.02, 0, 0.05);
    shape(lid.tone(kOak), 0.82, 0.05, 0.09);
    lid.paint(0.85, Metal).box({-0.15, 0.1, 0}, {0.7, 0.02, 0.06}).box({-0.3, 0.1, 0}, {0.06, 0.022, 0.32});
    pale_hand(b.at({-0.4, 0.65, 0.25}));
}

void wheelchair(Builder b) {
    b.paint(kOak, Wood).box({0, 0.42, 0.02}, {0.56, 0.06, 0.52}).box({0, 0.12, 0.38}, {0.44, 0.03, 0.2});
    Builder back = b.at({0, 0.44, -0.22}, 0, -0.2);
    back.box({0, 0.58, 0}, {0.58, 0.08, 0.05});
    for (int slat = 0; slat < 5; ++slat) back.box({spread(slat, 5, 0.6), 0.28, 0}, {0.07, 0.56, 0.03}, 0);
    for (const float side : kSides) {
        b.paint(0.3, Metal)
            .tube({{{side * 0.27F, 0.62, -0.28}, 0.025},
                   {{side * 0.28F, 0.64, 0.22}, 0.025},
                   {{side * 0.24F, 0.1, 0.32}, 0.02}},
                  5);
        b.rod({side * 0.25F, 0.95, -0.32}, {side * 0.25F, 0.97, -0.48}, 0.022)
            .ball({side * 0.24F, 0.06, 0.3}, {0.02, 0.06, 0.06}, 6);
        Builder wheel = b.at({side * 0.37F, 0.36, -0.1}, kQuarter);
        hoop(wheel, 0.335, 0.022, 14);
        for (int i = 0; i < 5; ++i)
            wheel.tone(0.75).at({}, 0, 0, i * kPi / 5).rod({0, -0.33, 0}, {0, 0.33, 0}, 0.008, 3);
    }
    b.paint(0.75, Cloth).box({0, 0.47, 0.08}, {0.42, 0.05, 0.42}, 0.02);
    drape(b, {0, 0.48, 0.285}, 0.42, 0.28);
}

// Its flowers are eyes.
void planter(Builder b, float width, int variant) {
    b.paint(0.55, Stone)
        .box({0, 0.2, 0}, {width - 0.16F, 0.4, 0.74}, 0.04)
        .tone(0.68)
        .box({0, 0.42, 0}, {width - 0.06F, 0.09, 0.86}, 0.03);
    b.tone(0.1).box({0, 0.45, 0}, {width - 0.22F, 0.06, 0.7}, 0.025);
    const int plants = static_cast<int>(width * 2) - 1;
    for (int i = 0; i < plants; ++i) {
        Builder plant = b.at({spread(i, plants, width - 0.4F), 0.47, 0});
        arch(plant.tone(0.4), {0, -0.38, 0.37}, {0.26, 0.26}, 0.02);
        for (int j = 0; j < 5; ++j)
            frond(plant.paint(0.35F + (0.06F * j), Plain).at({}, (j * 1.26F) + i), 0.42,
                  0.14F + (0.12F * scatter(i + j)));
        const vec3 bloom{0.2F * (scatter(variant + i) - 0.5F), 0.36F + (0.14F * scatter(i + 5)), 0.1};
        plant.tube({{{}, 0.018}, {{0, bloom.y * 0.8F, -0.04}, 0.014}, {bloom, 0.012}}, 4);
        staring_eye(plant, bloom, 0.05);
        for (int petal = 0; petal < 6; ++petal)
            spike(plant.tone(0.75).at(bloom, 0, 0, petal * kPi / 3), {0, 0.03, -0.02}, {0, 0.13, 0.01}, 0.035,
                  3);
    }
}

}  // namespace

void add_low_furniture(Builder b, Furniture kind, float width, int variant) {
    // In one tile, these are a child's.
    const Builder fitted = width < 2 ? b.at(scaled({0.5, 0.8, 0.8})) : b;
    switch (kind) {
        case Furniture::Armchair:
        case Furniture::Sofa: return settee(b, width, variant);
        case Furniture::Bathtub: return bathtub(fitted);
        case Furniture::Coffin: return coffin(fitted);
        case Furniture::Cot: return cot(b, width);
        case Furniture::Desk: return desk(b, width, variant);
        case Furniture::Globe: return globe(b);
        case Furniture::Horse: return rocking_horse(b);
        case Furniture::Stove: return stove(b, width);
        case Furniture::Nightstand: return nightstand(b);
        case Furniture::Piano: return piano(b, width);
        case Furniture::Pew: return pew(b, width, variant);
        case Furniture::Sideboard: return sideboard(b, width);
        case Furniture::Chest: return chest(b);
        case Furniture::Barrel: return barrel(b, variant);
        case Furniture::Wheelchair: return wheelchair(b);
        case Furniture::Planter: return planter(b, width, variant);
        default: return;
    }
}

}  // namespace candles::view::models
