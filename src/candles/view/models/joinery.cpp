#include "candles/view/models/joinery.hpp"

#include <cmath>

namespace candles::view::models {

float spread(int index, int count, float span) { return (((index + 0.5F) / count) - 0.5F) * span; }

vec3 round_at(float angle, float radius, float height) {
    return {radius * std::sin(angle), height, radius * std::cos(angle)};
}

Builder sized(const Builder& b, vec3 place, float scale, float yaw) {
    return b.at(place, yaw).at(scaled(scale));
}

void leaf(Builder b, int columns, int rows, const Surface& point) {
    b.sheet(columns, rows, point).sheet(columns, rows, [&](float u, float v) { return point(1 - u, v); });
}

void curve(Builder b, int knots, float first, float last, const std::function<vec3(float)>& point,
           int sides) {
    std::vector<Knot> spine;
    for (int i = 0; i < knots; ++i) {
        const float along = i / (knots - 1.0F);
        spine.push_back({point(along), glm::mix(first, last, along)});
    }
    b.tube(spine, sides);
}

void hoop(Builder b, float radius, float thickness, int knots) {
    const float in = radius - thickness;
    const float out = radius + thickness;
    b.at({}, 0, kQuarter)
        .lathe({}, {{in, -thickness}, {out, -thickness}, {out, thickness}, {in, thickness}, {in, -thickness}},
               knots);
}

void spike(Builder b, vec3 root, vec3 tip, float radius, int sides) {
    b.at(aimed(root, tip)).at({}, 0, kQuarter).lathe({}, {{radius, 0}, {0, length(tip - root)}}, sides);
}

void disc(Builder b, vec3 centre, float radius, int sides) {
    b.at(centre, 0, kQuarter).lathe({}, {{radius, 0}, {0, 0}}, sides);
}

void patch(Builder b, vec3 centre, vec2 size, float roll) {
    const vec2 half = size * 0.5F;
    b.at(centre, 0, 0, roll).face({{-half, 0}, {half.x, -half.y, 0}, {half, 0}, {-half.x, half.y, 0}});
}

void arch(Builder b, vec3 foot, vec2 size, float thickness) {
    const float x = size.x / 2;
    const float y = size.y;
    b.at(foot).prism({{-x, 0},
                      {x, 0},
                      {x, y - (1.3F * x)},
                      {0.7F * x, y - (0.55F * x)},
                      {0, y},
                      {-0.7F * x, y - (0.55F * x)},
                      {-x, y - (1.3F * x)}},
                     -thickness / 2, thickness / 2);
}

void turned_leg(Builder b, vec3 foot, float height, float radius) {
    b.at(foot)
        .at(scaled({radius, height, radius}))
        .lathe({}, {{0.8, 0}, {0.5, 0.12}, {1.1, 0.62}, {0.55, 0.76}, {1, 0.84}, {1, 1}}, 6);
}

void four_legs(Builder b, vec2 apart, float height, float radius) {
    for (const float x : kSides) {
        for (const float z : kSides) turned_leg(b, {x * apart.x / 2, 0, z * apart.y / 2}, height, radius);
    }
}

void carcass(Builder b, vec3 size, float tone) {
    b.paint(tone * 0.75F, Wood).box({0, 0.05, 0}, {size.x, 0.1, size.z}, 0.02);
    b.tone(tone).box({0, size.y / 2, 0}, size - vec3(0.07, 0.1, 0.07));
    b.tone(tone * 1.2F).box({0, size.y - 0.03F, 0}, {size.x, 0.06, size.z}, 0.02);
}

void drawers(Builder b, vec3 centre, vec2 size, int columns, int rows, float tone) {
    patch(b.paint(tone * 0.4F, Wood), centre + vec3(0, 0, 0.003), size);
    for (int i = 0; i < columns * rows; ++i) {
        const vec3 at =
            centre + vec3(spread(i % columns, columns, size.x), spread(i / columns, rows, size.y), 0);
        b.paint(tone * 1.25F, Wood)
            .box(at, {(size.x / columns) - 0.035F, (size.y / rows) - 0.035F, 0.05}, 0.02);
        b.paint(0.85, Metal).ball(at + vec3(0, 0, 0.035), vec3(0.027), 4);
    }
}

void drape(Builder b, vec3 top, float width, float drop) {
    const int folds = 1 + static_cast<int>(width * 5);
    leaf(b.at(top), folds * 2, 1, [=](float u, float v) {
        const float fold = std::cos(u * folds * 2 * kPi);
        return vec3((u - 0.5F) * width, (v - 1) * drop * (0.9F + (0.1F * fold)),
                    (1 - v) * 0.025F * (1 + fold));
    });
}

void books(Builder b, float width, int seed) {
    for (float x = -width / 2; x < (width / 2) - 0.14F; ++seed) {
        const float thick = 0.07F + (0.06F * scatter(seed));
        const float tall = 0.2F + (0.11F * scatter(seed + 99));
        const bool leans = scatter(seed + 7) > 0.86F && x > 0.1F - (width / 2);
        Builder book = b.at({x + (thick / 2) + (leans ? 0.08F : 0), 0, 0}, 0, 0, leans ? 0.3F : 0);
        book.paint(0.2F + (0.55F * scatter(seed + 31)), Cloth).box({0, tall / 2, 0}, {thick, tall, 0.2}, 0);
        patch(book.tone(0.85), {0, tall * 0.75F, 0.103}, {thick * 0.7F, 0.03});
        x += thick + (leans ? 0.1F : 0.008F);
    }
}

void keyboard(Builder b, vec3 centre, float width) {
    b.paint(0.92, Wet).box(centre, {width, 0.04, 0.17}, 0.008);
    const int keys = static_cast<int>(width * 13);
    for (int key = 0; key < keys; ++key) {
        if (key % 7 == 2 || key % 7 == 6) continue;
        b.tone(kSoot).box(centre + vec3(spread(key, keys, width), 0.025, -0.03), {0.04, 0.03, 0.1}, 0);
    }
}

void bottle(Builder b, vec3 foot, float height, float tone) {
    b = sized(b, foot, height);
    b.paint(tone, Wet).lathe({}, {{0.22, 0}, {0.23, 0.55}, {0.08, 0.72}, {0.09, 1}, {0, 1}}, 6);
    b.paint(kLinen, Plain).lathe({}, {{0.235, 0.15}, {0.24, 0.42}}, 6);
}

void plate(Builder b, float radius) {
    b = sized(b, {}, radius);
    b.paint(0.9, Wet).lathe({}, {{0.6, 0}, {1, 0.16}, {0.65, 0.08}});
    b.tone(0.65).lathe({}, {{0.65, 0.08}, {0, 0.06}});
}

void pot(Builder b, float radius, float height) {
    b = b.at(scaled({radius, height, radius}));
    b.lathe({}, {{0.62, 0}, {0.9, 0.8}, {1, 0.8}, {1, 1}, {0.85, 1}, {0.85, 0.9}}, 9);
    b.paint(0.1, Stone).lathe({}, {{0.85, 0.9}, {0, 0.9}}, 9);
}

void frond(Builder b, float length, float rise) {
    constexpr int kLeaflets = 8;
    leaf(b, 2, kLeaflets, [=](float u, float v) {
        const float notch = 0.7F - (0.3F * std::cos(v * kLeaflets * kPi));
        const float out = (u - 0.5F) * length * 0.42F * notch * std::sin(0.15F + (v * 2.95F));
        return vec3(out, (rise * v * (3.2F - (2.6F * v))) - (std::abs(out) * 0.4F), v * length);
    });
}

void skull(Builder b) {
    b.paint(0.85, Stone)
        .ball({0, 0.12, 0}, {0.08, 0.08, 0.09}, 8)
        .box({0, 0.04, 0.035}, {0.09, 0.08, 0.09}, 0.02);
    b.paint(kSoot, Plain);
    for (const float side : kSides) b.ball({side * 0.034F, 0.108, 0.072}, {0.024, 0.026, 0.016}, 5);
    for (int gap = 0; gap < 3; ++gap) patch(b, {spread(gap, 3, 0.055), 0.035, 0.082}, {0.006, 0.035});
}

void doll(Builder b) {
    b.paint(0.55, Cloth).lathe({}, {{0.1, 0}, {0.045, 0.12}, {0.05, 0.16}, {0, 0.19}}, 7);
    Builder head = b.at({0, 0.235, 0}, 0, 0, 0.35);
    head.paint(0.92, Wet).ball({}, vec3(0.065), 7);
    head.paint(0.15, Fur).ball({0, 0.015, -0.02}, vec3(0.068), 7);
    for (const float side : kSides) {
        head.paint(0, Plain).ball({side * 0.025F, 0, 0.055}, vec3(0.016), 4);
        b.paint(0.9, Wet).rod({side * 0.04F, 0.02, 0.04}, {side * 0.07F, 0.02, 0.18}, 0.02, 4);
        b.rod({side * 0.05F, 0.15, 0}, {side * 0.11F, 0.06, 0.05}, 0.015, 4);
    }
}

void staring_eye(Builder b, vec3 centre, float radius) {
    b = sized(b, centre, radius);
    b.paint(0.95, Wet).ball({}, vec3(1), 8);
    b.tone(0).ball({0, 0, 0.8}, {0.45, 0.45, 0.28}, 6);
}

void pale_hand(Builder b) {
    b.paint(0.85, Skin).ball({0, 0, 0.04}, {0.055, 0.022, 0.065}, 6);
    for (int finger = 0; finger < 4; ++finger) {
        const float x = spread(finger, 4, 0.11);
        b.tube({{{x * 0.8F, 0, 0.07}, 0.014},
                {{x * 1.2F, 0.015, 0.15}, 0.014},
                {{x * 1.4F, -0.09, 0.18}, 0.007}},
               4);
    }
}

}  // namespace candles::view::models
