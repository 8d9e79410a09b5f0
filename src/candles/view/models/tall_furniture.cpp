#include <cmath>

#include "candles/view/models/furniture.hpp"

namespace candles::view::models {
namespace {

// Open shelves on top of a cupboard. Gives the frame of the lowest; the others are `kShelfGap` apart.
constexpr float kShelfGap = 0.39F;
Builder shelved_cupboard(Builder b, float width, int shelves, float tone) {
    const float base = 1.86F - (shelves * kShelfGap);
    carcass(b.at({0, 0, -0.05}), {width - 0.06F, base, 0.84}, tone);
    drawers(b, {0, (base / 2) + 0.02F, 0.34}, {width - 0.2F, base - 0.22F}, static_cast<int>(width * 2),
            4 - shelves, tone);
    b.paint(tone * 0.4F, Wood).box({0, (base + 1.86F) / 2, -0.3}, {width - 0.2F, 1.86F - base, 0.3}, 0);
    b.tone(tone);
    for (const float side : kSides)
        b.box({side * ((width / 2) - 0.1F), (base + 1.86F) / 2, -0.16}, {0.08, 1.86F - base, 0.6});
    for (int i = 1; i < shelves; ++i)
        b.box({0, base + (i * kShelfGap) - 0.02F, 0}, {width - 0.2F, 0.04, 0.26});
    b.tone(tone * 1.2F).box({0, 1.88, -0.13}, {width - 0.04F, 0.1, 0.7}, 0.035);
    return b.at({0, base, 0});
}

void bookcase(Builder b, float width, int variant) {
    const Builder shelf = shelved_cupboard(b, width, 3, kWalnut);
    for (int i = 0; i < 3; ++i) {
        const float gap = i == 1 ? 0.3F : 0;
        books(shelf.at({-gap / 2, i * kShelfGap, 0}), width - 0.28F - gap, variant + (i * 40));
    }
    skull(sized(shelf, {(width / 2) - 0.3F, kShelfGap, 0}, 1.3, -0.3));
}

// One of the plates looks back.
void dresser(Builder b, float width, int variant) {
    const Builder shelf = shelved_cupboard(b, width, 2, kOak);
    const int count = static_cast<int>(width * 2.5F);
    for (int i = 0; i < 2 * count; ++i) {
        const int row = i / count;
        const Builder stand =
            shelf.at({spread(i % count, count, width - 0.3F), 0.155F + (row * kShelfGap), -0.06}, 0, 1.35);
        plate(stand, 0.15);
        if (i == variant % (2 * count)) staring_eye(stand.at({}, 0, -kQuarter), {}, 0.075);
    }
    bottle(shelf, {0.25, 0, 0.24}, 0.24, kEbony);
}

// It has a hand too many.
void grandfather_clock(Builder b) {
    carcass(b, {0.8, 0.5, 0.74}, kWalnut);
    drawers(b, {0, 0.27, 0.335}, {0.56, 0.26}, 1, 1, kWalnut);
    b.paint(kWalnut, Wood).box({0, 0.88, 0}, {0.52, 0.8, 0.5}).box({0, 1.48, 0}, {0.68, 0.54, 0.6}, 0.03);
    b.tone(kOak).box({0, 1.21, 0}, {0.76, 0.07, 0.68}, 0.025);
    b.prism({{0, 1.73},
             {0.4, 1.73},
             {0.4, 1.79},
             {0.1, 1.94},
             {0, 1.84},
             {-0.1, 1.94},
             {-0.4, 1.79},
             {-0.4, 1.73}},
            -0.33, 0.35);
    for (const float side : kSides) turned_leg(b, {side * 0.32F, 1.24, 0.31}, 0.5, 0.035);
    arch(b.paint(kSoot, Wet), {0, 0.56, 0.25}, {0.32, 0.6}, 0.02);
    b.paint(0.85, Metal)
        .rod({0, 1.1, 0.27}, {0.06, 0.7, 0.27}, 0.012, 4)
        .ball({0.06, 0.7, 0.27}, {0.08, 0.08, 0.02}, 8);
    Builder dial = b.at({0, 1.48, 0.305});
    hoop(dial, 0.225, 0.016);
    disc(dial.paint(0.92, Plain), {}, 0.22, 12);
    dial.tone(kSoot);
    for (int hour = 0; hour < 13; ++hour)
        patch(dial.at({}, 0, 0, hour * 2 * kPi / 13), {0, 0.175, 0.003}, {0.018, 0.05});
    for (const float turn : {0.1F, 2.2F, 3.9F})
        patch(dial.at({}, 0, 0, turn), {0, 0.06, 0.006}, {0.022, 0.16});
}

// Two legs hang down the chimney.
void fireplace(Builder b, float width) {
    const float half = width / 2;
    b.paint(0.35, Stone).box({0, 0.04, 0}, {width - 0.04F, 0.08, 0.96}, 0.025);
    b.paint(0.5, Brick).box({0, 1.53, -0.2}, {width - 0.3F, 0.84, 0.56});
    b.paint(kSoot, Stone).box({0, 0.55, -0.36}, {width - 0.3F, 1, 0.24}, 0);
    b.tone(0.7)
        .box({0, 0.98, -0.1}, {width - 0.16F, 0.22, 0.74}, 0.03)
        .box({0, 0.97, 0.28}, {0.18, 0.26, 0.08}, 0.03);
    b.tone(0.8).box({0, 1.13, -0.06}, {width - 0.02F, 0.08, 0.86}, 0.03);
    for (const float side : kSides) {
        for (int course = 0; course < 3; ++course) {
            b.paint(0.58F + (0.07F * (course % 2)), Stone);
            b.box({side * (half - 0.19F), 0.21F + (0.265F * course), -0.1},
                  {0.26F - (0.05F * (course % 2)), 0.26, 0.72}, 0.025);
        }
        b.paint(kEbony, Wood).rod({side * 0.22F, 0.13, 0.1}, {side * -0.15F, 0.2, -0.12}, 0.055);
        b.paint(0.8, Cloth).rod({side * 0.07F, 0.9, 0.1}, {side * 0.08F, 0.58F + (side * 0.03F), 0.12}, 0.04);
        b.paint(0.35, Wet)
            .at({side * 0.08F, 0.53F + (side * 0.03F), 0.16}, 0, 0.6)
            .box({}, {0.085, 0.07, 0.17}, 0.03);
        bottle(b, {side * (half - 0.2F), 1.17, 0.22}, 0.28, 0.6);
    }
    const int bars = static_cast<int>(width * 5);
    b.paint(0.3, Metal).rod({0.2F - half, 0.22, 0.38}, {half - 0.2F, 0.22, 0.38}, 0.015, 4);
    for (int i = 0; i < bars; ++i) {
        const float x = spread(i, bars, width - 0.4F);
        spike(b, {x, 0.08, 0.38}, {x, 0.38, 0.38}, 0.025);
    }
    Builder glass = b.at({0, 1.56, 0.09}).at(scaled({half * 1.1F, 1, 1}));
    hoop(glass.tone(0.75), 0.28, 0.025);
    disc(glass.paint(0.12, Wet), {}, 0.28, 12);
}

// Somebody is at home.
void dollhouse(Builder b) {
    carcass(b, {0.92, 0.5, 0.86}, kWalnut);
    drawers(b, {0, 0.27, 0.395}, {0.74, 0.26}, 2, 1, kWalnut);
    b.paint(0.78, Wood)
        .prism({{-0.38, 0.5}, {0.38, 0.5}, {0.38, 1.35}, {0, 1.72}, {-0.38, 1.35}}, -0.33, 0.3);
    b.box({0, 0.93, 0}, {0.8, 0.04, 0.68}).tone(0.4).box({0.22, 1.68, -0.1}, {0.12, 0.36, 0.14});
    for (const float side : kSides) {
        for (int row = 0; row < 3; ++row) {
            b.tone(0.22F + (0.05F * row))
                .at({side * (0.37F - (0.145F * row)), 1.39F + (0.145F * row), 0}, 0, 0, side * -0.68F)
                .box({}, {0.25, 0.04, 0.78});
        }
    }
    for (int i = 0; i < 6; ++i) {
        const int storey = i / 3;
        const vec3 at{spread(i % 3, 3, 0.7), 0.73F + (0.41F * storey), 0.303};
        if (i == 1) continue;
        patch(i == 5 ? b.paint(0.55, Glow) : b.paint(kSoot, Wet), at, {0.15, 0.22});
        b.paint(0.9, Wood)
            .box(at, {0.016, 0.22, 0.02}, 0)
            .box(at, {0.15, 0.016, 0.02}, 0)
            .box(at - vec3(0, 0.12, 0), {0.19, 0.025, 0.06}, 0);
    }
    arch(b.tone(kEbony), {0, 0.5, 0.3}, {0.17, 0.34}, 0.03);
    staring_eye(b, {0, 1.47, 0.28}, 0.075);
}

// It reflects a figure who is not in the room.
void mirror(Builder b) {
    b.paint(kWalnut, Wood).rod({-0.42, 0.2, 0}, {0.42, 0.2, 0}, 0.03);
    for (const float side : kSides) {
        turned_leg(b, {side * 0.42F, 0.12, 0}, 1.05, 0.045);
        b.ball({side * 0.42F, 1.2, 0}, vec3(0.06), 6);
        curve(b, 5, 0.04, 0.04, [=](float t) {
            return vec3(side * 0.42F, 0.04F + (0.12F * std::sin(t * kPi)), (t - 0.5F) * 0.8F);
        });
    }
    Builder glass = b.at({0, 1.08, 0}, 0, -0.12);
    Builder oval = glass.at(scaled({1, 2.1, 1}));
    hoop(oval.paint(0.7, Metal), 0.345, 0.032, 16);
    disc(oval.paint(0.28, Wet), {0, 0, 0.01}, 0.34, 16);
    disc(oval.at({}, kPi).paint(kEbony, Wood), {0, 0, 0.01}, 0.34, 16);
    glass.paint(0.2, Glow).prism({{-0.16, -0.55}, {0.16, -0.55}, {0.13, 0.08}, {0, 0.16}, {-0.13, 0.08}},
                                 0.01, 0.013);
    disc(glass.tone(0.32), {0.02, 0.24, 0.015}, 0.11);
    for (const float side : kSides)
        disc(glass.paint(0, Plain), {0.02F + (side * 0.045F), 0.25F + (side * 0.01F), 0.018}, 0.027, 6);
    for (int i = 0; i < 5; ++i)
        patch(glass.tone(0.8).at({-0.1, -0.15, 0.02}, 0, 0, i * 1.35F), {0, 0.1, 0}, {0.008, 0.2});
}

void organ(Builder b, float width) {
    carcass(b.at({0, 0, -0.17}), {width - 0.06F, 1, 0.62}, kWalnut);
    b.paint(kWalnut, Wood)
        .box({0, 0.58, 0.26}, {width - 0.2F, 0.1, 0.44})
        .box({0, 0.68, 0.17}, {width - 0.3F, 0.1, 0.2});
    keyboard(b, {0, 0.645, 0.37}, width - 0.4F);
    keyboard(b, {0, 0.745, 0.2}, width - 0.4F);
    for (const float side : kSides) {
        turned_leg(b, {side * ((width / 2) - 0.18F), 0, 0.4}, 0.55, 0.06);
        arch(b, {side * ((width / 2) - 0.08F), 1, -0.17}, {0.13, 0.6}, 0.5);
    }
    const int pipes = static_cast<int>(width * 5.6F);
    b.box({0, 1.22, -0.36}, {width - 0.2F, 0.5, 0.16});
    for (int i = 0; i < pipes; ++i) {
        const float x = spread(i, pipes, width - 0.3F);
        const float top = 0.95F - (std::abs(x) / width * 1.05F);
        b.paint(0.72, Metal)
            .lathe({x, 1, -0.12}, {{0.02, 0}, {0.066, 0.16}, {0.066, top}, {0.05, top}, {0, top - 0.2F}}, 7);
        arch(b.paint(0, Plain), {x, 1.18, -0.06}, {0.06, 0.1}, 0.02);
        b.paint(kLinen, Wet).ball({x, 0.87, 0.12}, vec3(0.025), 4);
    }
}

// An angel who will not look.
void statue(Builder b) {
    b.paint(0.5, Stone).box({0, 0.07, 0}, {0.86, 0.14, 0.86}, 0.03).box({0, 0.28, 0}, {0.66, 0.3, 0.66});
    b.box({0, 0.46, 0}, {0.78, 0.08, 0.78}, 0.03).tone(0.78);
    b.sheet(20, 4, [](float u, float v) {
        const float folds = 0.03F * (1 - v) * std::cos(u * 20 * kPi);
        return round_at(u * 2 * kPi, 0.29F - (0.42F * v) + (0.26F * v * v) + folds, 0.5F + (0.9F * v));
    });
    b.ball({0, 1.38, 0.01}, {0.2, 0.12, 0.14}, 8).ball({0, 1.57, 0.07}, {0.125, 0.15, 0.14}, 8);
    for (Builder half : {b, b.mirrored()}) {
        half.tube({{{0.17, 1.39, 0.02}, 0.06}, {{0.18, 1.2, 0.2}, 0.065}, {{0.06, 1.46, 0.22}, 0.03}});
        half.tone(0.9).ball({0.05, 1.53, 0.2}, {0.05, 0.085, 0.03}, 6);
        for (int i = 0; i < 4; ++i) {
            half.tone(0.74F - (0.05F * i))
                .at({0.14F + (0.08F * i), 1.2F + (0.11F * i), -0.16F - (0.02F * i)}, 0.3, 0, -0.1)
                .ball({}, {0.075, 0.42F - (0.02F * i), 0.03}, 6);
        }
    }
}

// Fingers come over the top.
void folding_screen(Builder b, float width) {
    const int panels = static_cast<int>(width * 2) + 1;
    const float step = (width - 0.1F) / panels;
    constexpr float kFold = 0.75F;
    const float wide = step / std::cos(kFold);
    for (int i = 0; i < panels; ++i) {
        Builder panel = b.at({spread(i, panels, width - 0.1F), 0, 0}, i % 2 == 0 ? kFold : -kFold);
        panel.paint(kEbony, Wood).box({0, 0.3, 0}, {wide, 0.3, 0.04});
        arch(panel, {0, 1.55, 0}, {wide, 0.05F + (wide * 0.65F)}, 0.04);
        for (const float side : kSides) panel.box({side * ((wide / 2) - 0.02F), 0.8, 0}, {0.045, 1.6, 0.05});
        drape(panel.paint(0.8, Cloth), {0, 1.56, 0.021}, wide - 0.06F, 1.3);
        if (i == 1) pale_hand(sized(panel, {0.1, 1.8, -0.15}, 1.3));
    }
}

void tree_fern(Builder b, int variant) {
    pot(b.paint(0.5, Stone), 0.42, 0.55);
    b.paint(0.22, Fur);
    for (int i = 0; i < 5; ++i)
        b.lathe({0.015F * (i % 2), 0.5F + (0.18F * i), 0}, {{0.07, 0}, {0.115, 0.2}, {0, 0.2}}, 6);
    for (int i = 0; i < 16; ++i) {
        b.paint(0.35F + (0.3F * scatter(i + variant)), Plain);
        frond(b.at({0, i < 5 ? 0.5F : 1.36F, 0}, (i * 2.4F) + variant), 0.48,
              i < 5 ? 0.45F : 0.05F * (i - 4));
    }
}

// It is stuck with pins, and has a head, which it should not.
void dummy(Builder b) {
    turned_leg(b.paint(kEbony, Wood), {}, 0.9, 0.05);
    b.paint(0.6, Metal);
    for (int i = 0; i < 8; ++i) {
        const float angle = i * kPi / 4;
        b.tube({{round_at(angle, 0.42, 0.03), 0.012},
                {round_at(angle, 0.35, 0.6), 0.012},
                {round_at(angle, 0.14, 0.95), 0.012}},
               3);
        const vec3 pin = round_at(i * 0.5F - 1.7F, 0.3, 1.15F + (0.3F * scatter(i)));
        b.rod({0, 1.25, 0}, pin, 0.005, 3).ball(pin, vec3(0.018), 4);
    }
    for (int i = 0; i < 3; ++i)
        hoop(b.at({0, 0.05F + (0.28F * i), 0}, 0, kQuarter), 0.42F - (0.035F * i), 0.012);
    b.paint(0.3, Cloth);
    leaf(b, 8, 2, [](float u, float v) {
        return round_at(1 + (u * 3.6F), 0.46F - (0.3F * v * v * v),
                        0.1F + (0.87F * v) + ((1 - v) * 0.2F * scatter(static_cast<int>(u * 8.5F))));
    });
    b.at(scaled({1, 1, 0.75}))
        .tone(0.75)
        .lathe({}, {{0.2, 0.88}, {0.12, 1.05}, {0.21, 1.27}, {0.23, 1.4}, {0.06, 1.48}, {0.05, 1.56}});
    Builder head = b.at({0.03, 1.65, 0.02}, 0, 0.1, -0.4);
    head.tone(0.75).ball({}, {0.11, 0.14, 0.11}, 8).tone(kSoot);
    for (const float side : kSides) head.ball({side * 0.045F, 0.02, 0.095}, {0.025, 0.025, 0.01}, 6);
}

}  // namespace

void add_tall_furniture(Builder b, Furniture kind, float width, int variant) {
    switch (kind) {
        case Furniture::Bookcase: return bookcase(b, width, variant);
        case Furniture::Clock: return grandfather_clock(b);
        case Furniture::Dresser: return dresser(b, width, variant);
        case Furniture::Fireplace: return fireplace(b, width);
        case Furniture::Dollhouse: return dollhouse(b);
        case Furniture::Mirror: return mirror(b);
        case Furniture::Organ: return organ(b, width);
        case Furniture::Statue: return statue(b);
        case Furniture::Screen: return folding_screen(b, width);
        case Furniture::Fern: return tree_fern(b, variant);
        case Furniture::Dummy: return dummy(b);
        default: return;
    }
}

}  // namespace candles::view::models
