#include "candles/view/models/toys.hpp"

#include <cmath>

#include "candles/rules/tuning.hpp"

namespace candles::view::models {
namespace {

constexpr vec3 kToyMiddle{0, 0.12, 0};

void bead_eyes(Builder b, vec3 left, float radius) {
    for (const float side : kSides) b.paint(0, Wet).ball(left * vec3(side, 1, 1), vec3(radius), 4);
}

void teddy(Builder b) {
    b.paint(0.55, Fur).ball({0, 0.09, 0}, {0.085, 0.095, 0.075}, 7).ball({0, 0.23, 0.01}, vec3(0.072), 7);
    for (Builder half : {b, b.mirrored()}) {
        half.ball({0.058, 0.29, 0}, {0.03, 0.03, 0.015}, 5)
            .ball({0.07, 0.035, 0.08}, {0.035, 0.035, 0.07}, 5);
        half.at({0.1, 0.12, 0.02}, 0, 0, 0.8).ball({}, {0.028, 0.06, 0.028}, 5);
    }
    b.tone(0.9).ball({0, 0.21, 0.07}, vec3(0.03), 5);
    bead_eyes(b, {0.03, 0.25, 0.07}, 0.012);
}

void beach_ball(Builder b) {
    for (int gore = 0; gore < 6; ++gore) {
        b.paint(gore % 2 == 0 ? 0.95F : 0.3F, Wet).at(kToyMiddle, 0, 0.7).sheet(2, 6, [=](float u, float v) {
            return round_at((gore + u) * kPi / 3, 0.12F * std::sin(0.01F + (v * 3.12F)),
                            -0.12F * std::cos(v * kPi));
        });
    }
}

void letter_block(Builder b) {
    b.paint(0.85, Wood).box({0, 0.1, 0}, vec3(0.2), 0.02).tone(0.15);
    for (int face = 0; face < 5; ++face) {
        const Builder letter = b.at({0, 0.1, 0}, face * kQuarter, face == 4 ? -kQuarter : 0);
        for (const float side : kSides)
            patch(letter, {side * 0.026F, 0, 0.102}, {0.024, 0.135}, side * 0.38F);
        patch(letter, {0, -0.025, 0.102}, {0.07, 0.02});
    }
}

void toy_engine(Builder b) {
    b.paint(0.75, Wood)
        .rod({0, 0.11, -0.03}, {0, 0.11, 0.15}, 0.055, 8)
        .box({0, 0.13, -0.08}, {0.12, 0.17, 0.11});
    b.tone(0.25)
        .box({0, 0.22, -0.08}, {0.15, 0.025, 0.14}, 0.01)
        .lathe({0, 0.15, 0.1}, {{0.018, 0}, {0.035, 0.09}, {0, 0.09}}, 6);
    for (const float z : {-0.08F, 0.09F}) b.rod({-0.08, 0.045, z}, {0.08, 0.045, z}, 0.045, 8);
}

void spinning_top(Builder b) {
    b = b.at({0, 0.01, -0.06}, 0, 0.7);
    b.paint(0.9, Metal)
        .lathe({}, {{0, 0}, {0.13, 0.11}, {0.13, 0.14}})
        .lathe({}, {{0.08, 0.18}, {0.015, 0.2}, {0.015, 0.27}, {0.03, 0.29}, {0, 0.31}});
    b.tone(0.25).lathe({}, {{0.13, 0.14}, {0.08, 0.18}});
}

void toy_drum(Builder b) {
    b.paint(0.3, Wood).lathe({}, {{0, 0}, {0.125, 0}, {0.115, 0.03}, {0.115, 0.13}, {0.125, 0.16}});
    b.paint(0.92, Cloth).lathe({}, {{0.125, 0.16}, {0, 0.16}});
    for (int i = 0; i < 10; ++i)
        b.rod(round_at(i * kPi / 5, 0.122, 0.02F + (0.12F * (i % 2))),
              round_at((i + 1) * kPi / 5, 0.122, 0.14F - (0.12F * (i % 2))), 0.007, 3);
    b.tone(0.4)
        .rod({-0.1, 0.17, 0.1}, {0.06, 0.18, -0.04}, 0.01, 4)
        .ball({0.06, 0.185, -0.04}, vec3(0.022), 5);
}

// The squeaky toys are all plump, glossy rubber animals, to be told at once from those to throw.
void squeaky_animal(Builder b, int which) {
    enum Animal : std::uint8_t { Duck, Pig, Frog, Mouse, Rabbit };
    const float tone = which == Frog ? 0.65F : 0.95F;
    const vec3 head = which == Duck || which == Rabbit ? vec3(0, 0.22, 0.08) : vec3(0, 0.13, 0.12);
    b.paint(tone, Wet).ball({0, 0.095, 0}, {0.125, 0.1, 0.15}, 8).ball(head, vec3(0.08), 8);
    bead_eyes(b, head + (which == Frog ? vec3(0.05, 0.09, 0.04) : vec3(0.042, 0.028, 0.062)), 0.016);
    for (Builder half : {b, b.mirrored()}) {
        if (which == Duck) half.ball({0.11, 0.11, -0.02}, {0.03, 0.05, 0.09}, 5);
        if (which == Pig) spike(half, head + vec3(0.04, 0.05, 0), head + vec3(0.09, 0.13, 0.03), 0.035);
        if (which == Frog)
            half.ball(head + vec3(0.05, 0.08, 0.01), vec3(0.036), 6)
                .ball({0.13, 0.05, -0.04}, {0.045, 0.05, 0.1}, 5);
        if (which == Mouse) half.ball(head + vec3(0.07, 0.085, -0.01), {0.052, 0.052, 0.014}, 7);
        if (which == Rabbit)
            half.at(head + vec3(0.045, 0.12, -0.02), 0, 0, -0.25).ball({}, {0.028, 0.085, 0.016}, 6);
    }
    if (which == Mouse) {
        b.tube({{{0, 0.05, -0.13}, 0.015}, {{0.08, 0.02, -0.24}, 0.01}, {{0.17, 0.02, -0.2}, 0.005}}, 4);
    } else if (which != Frog) {
        spike(b, {0, 0.11, -0.11}, {0, 0.2, -0.2}, which == Duck ? 0.06F : 0.025F);
    }
    const float snout = which == Duck || which == Frog ? 0.052F : which == Pig ? 0.035F : 0.015F;
    b.tone(0.35).ball(head + vec3(0, -0.015, which == Frog ? 0.045F : 0.08F),
                      {snout, which == Pig ? 0.03F : 0.014F, snout * 0.85F}, 6);
}

}  // namespace

void add_toys(Builder b) {
    constexpr std::array<void (*)(Builder), kToyCount> kMakers{teddy, beach_ball,   letter_block, toy_engine,
                                                               doll,  spinning_top, toy_drum};
    for (int id = 0; id < kToyCount; ++id) kMakers[id](b.joint(id));
    for (int id = 0; id < kSqueakyCount; ++id) squeaky_animal(b.joint(kToyCount + id), id);
}

void ToyPuppet::pose(const Moment& moment, Easing ease, const mat4& kid_hand, Pose& pose) {
    for (int id = 0; id < kToyCount; ++id) {
        const Toy& toy = moment.seen.toys[id];
        Tumble& tumble = tumbles_[id];
        vec3 place = raised(toy.position) + kToyMiddle;
        if (toy.phase == ToyPhase::Held) {
            place = carried(kid_hand, {0, 0, 0.1});
            place.y = std::max(place.y, kToyMiddle.y);
        }
        if (toy.phase == ToyPhase::Flying) {
            const auto flown = static_cast<float>(toy.flown / kTuning.toy.range);
            place.y += (1 - flown) * (0.55F + (2.2F * flown));
            tumble.spin += 14 * moment.elapsed;
        } else {
            ease.turn(tumble.spin, 0, 9);
        }
        if (toy.phase != tumble.phase) tumble.aside = tumble.at - place;
        tumble.phase = toy.phase;
        ease.move(tumble.aside, {}, 14);
        tumble.at = place + tumble.aside;
        pose[id] =
            joined(placed(tumble.at, {(2.4F * scatter(id)) - 1.2F, tumble.spin, 0}), moved(-kToyMiddle));
    }
    for (int id = 0; id < kSqueakyCount; ++id) {
        Spring& squash = squashes_[id];
        for (const Event& event : moment.seen.events) {
            if (event.kind == EventKind::Squeak && event.id == id) squash.at.y = 0.65;
        }
        squash.pull({}, 12, ease);
        const float flat = squash.at.y;
        pose[kToyCount + id] =
            joined(standing(raised(moment.seen.squeakies[id].position), id % 2 == 0 ? 0.7F : -0.6F),
                   scaled({1 + (flat / 2), 1 - flat, 1 + (flat / 2)}));
    }
}

}  // namespace candles::view::models
