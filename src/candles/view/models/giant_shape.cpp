#include "candles/view/models/giant.hpp"

namespace candles::view::models {

vec3 stick_on_pad(int side) { return {kSides[side] * 1.35F, 0.55, -0.55}; }

vec3 button_on_pad(int button) {
    if (button < 4) return vec3(-2.75, 0.6, 0.45) + round_at(button * kQuarter, 0.55);
    return {-0.35F - (0.75F * (button - 4)), 0.55, 0.95};
}

void add_giant(Mesh& mesh) {
    Builder b(mesh);
    add_creature(b, true);
    add_stalk(b, true);
    // It is the backdrop to the monster's eye, which must stand out from it.
    for (Vertex& vertex : mesh.vertices)
        vertex.tone = static_cast<std::uint8_t>(vertex.tone * (vertex.joint == Eyeball ? 0.8F : 0.62F));

    b.joint(Pad).paint(0.42, Plain).box({0, 0, 0.1}, {6, 1.1, 2.7}, 0.4);
    for (Builder half : {b, b.mirrored()}) {
        half.lathe({2.75, 0, 0.4}, {{0, -0.6}, {1, -0.6}, {1.3, -0.3}, {1.3, 0.3}, {1.05, 0.6}, {0, 0.6}},
                   14);
        half.at({3.15, -0.3, -1.1}, -0.35, -0.2).ball({}, {0.95, 0.75, 1.9});
        half.tone(0.15)
            .box({2.5, 0, 1.65}, {1.5, 0.5, 0.6}, 0.18)
            .lathe(stick_on_pad(0), {{0.8, -0.1}, {0.7, 0.08}, {0, 0.08}}, 12);
    }
    b.tone(0.12)
        .box({2.75, 0.65, 0.45}, {1.4, 0.25, 0.45}, 0.08)
        .box({2.75, 0.65, 0.45}, {0.45, 0.26, 1.4}, 0.08);
    b.paint(0.45, Glow).box({0, 0.05, 1.45}, {1.3, 0.14, 0.1}, 0.04);
    // Its cable runs down to the house.
    b.paint(0.12, Wet).tube({{{0, -0.25, 1.3}, 0.22},
                             {{0, -0.4, 2}, 0.13},
                             {{0.3, -1.3, 2.3}, 0.13},
                             {{0.9, -2.8, 1.4}, 0.13},
                             {{0.6, -5.5, 0}, 0.13}});

    for (int side = 0; side < 2; ++side) {
        b.joint(Sticks + side).paint(0.25, Plain).ball({}, vec3(0.5), 8);
        b.tone(0.55).lathe(
            {}, {{0.16, 0.3}, {0.16, 0.55}, {0.52, 0.6}, {0.5, kStickTop.y}, {0, kStickTop.y - 0.05F}});
    }
    for (int button = 0; button < kPadButtons; ++button) {
        b.joint(Buttons + button)
            .paint(0.65, Wet)
            .lathe({}, {{0.27, -0.1}, {0.27, 0.2}, {0.18, 0.28}, {0, 0.28}}, 8);
    }
}

}  // namespace candles::view::models
