#include <cmath>

#include "candles/view/models/kid.hpp"

namespace candles::view::models {
namespace {

constexpr float kKidSkin = 0.8F;
constexpr float kNightshirt = 0.95F;
constexpr float kStripe = 0.36F;

void add_kid_head(Builder b) {
    b.joint(Head)
        .paint(kKidSkin, Plain)
        .ball({0, 0.13, 0.005}, {0.155, 0.145, 0.145}, 12)
        .ball({0, 0.095, 0.148}, vec3(0.017), 6);
    b.paint(0.16, Fur).ball({0, 0.155, -0.03}, {0.162, 0.14, 0.145}, 10);
    for (int i = 0; i < 14; ++i) {
        const float angle = i * kPi / 7;
        const float drop = std::cos(angle) > 0.4F ? 0.195F : 0.04F;
        spike(b, round_at(angle, 0.12, 0.23), round_at(angle + 0.2F, 0.175, drop + (0.025F * scatter(i))),
              0.045);
    }
    for (Builder half : {b, b.mirrored()}) {
        half.paint(kKidSkin, Plain).ball({0.16, 0.11, 0.015}, {0.028, 0.038, 0.018}, 6);
        half.paint(0.12, Plain).rod({0.03, 0.186, 0.137}, {0.09, 0.168, 0.122}, 0.007, 4);
        half.joint(KidEyes).paint(1, Wet).ball({0.062, 0.13, 0.124}, {0.037, 0.042, 0.02}, 8);
        half.tone(0.02).ball({0.058, 0.128, 0.136}, {0.023, 0.028, 0.013}, 8);
    }
    b.joint(KidMouth).paint(0.08, Plain).ball(kKidMouth, {0.02, 0.009, 0.012}, 8);

    b.joint(Head).paint(kNightshirt, Cloth);
    b.at({0, 0.225, -0.025}, 0, -0.4)
        .lathe({}, {{0.14, -0.02}, {0.168, -0.005}, {0.163, 0.03}, {0.135, 0.04}}, 12);
    const std::array<Knot, 7> cap{{{{0, 0.24, -0.03}, 0.145, Head},
                                   {{0, 0.305, -0.065}, 0.122, Head},
                                   {{0, 0.355, -0.125}, 0.092, Head},
                                   {{0.015, 0.36, -0.2}, 0.066, CapBend},
                                   {{0.04, 0.31, -0.262}, 0.048, CapBend},
                                   {{0.07, 0.23, -0.29}, 0.03, CapTip},
                                   {kCapTip, 0.014, CapTip}}};
    // The pale cap runs through each dark band, which is a little wider.
    b.tube(cap, 9).tone(kStripe);
    for (std::size_t i = 0; i + 1 < cap.size(); i += 2) {
        b.tube({{cap[i].at, cap[i].radius * 1.06F, cap[i].joint},
                {cap[i + 1].at, cap[i + 1].radius * 1.1F, cap[i + 1].joint}},
               9);
    }
    b.joint(CapTip).paint(1, Fur).ball(kCapTip, vec3(0.048), 7);
}

}  // namespace

void add_kid(Builder b) {
    add_kid_head(b);
    b.paint(kNightshirt, Cloth);
    b.at(scaled({1, 1, 0.85}))
        .tube({{{0, -0.12, 0}, 0.165, Hem},
               {{0, 0.02, 0}, 0.14, Hips},
               {{0, 0.14, 0}, 0.122, Chest},
               {{0, 0.25, 0}, 0.11, Chest},
               {{0, 0.3, 0}, 0.05, Chest}},
              10);
    leaf(b.joint(Hem), 20, 1, [](float u, float v) {
        return round_at(u * 2 * kPi, 0.16F + ((1 - v) * (0.025F + (0.012F * std::cos(u * 20 * kPi)))),
                        -0.16F + (0.06F * v)) *
               vec3(1, 1, 0.85);
    });
    b.joint(Chest).tone(kStripe).lathe({}, {{0.115, 0.255}, {0.05, 0.315}});
    for (int i = 0; i < 3; ++i) b.ball({0, 0.22F - (0.055F * i), 0.098F + (0.005F * i)}, vec3(0.012), 4);

    for (int side = 0; side < 2; ++side) {
        const int arm = Arms + (3 * side);
        const int leg = Legs + (3 * side);
        b.joint(arm).paint(kNightshirt, Cloth).ball({}, vec3(0.05), 6);
        b.tube({{{}, 0.048, arm},
                {{0, 0, 0.11}, 0.043, arm},
                {{0, 0, 0.16}, 0.043, arm + 1},
                {{0, 0, 0.26}, 0.05, arm + 1}},
               7);
        b.joint(arm + 1).tone(kStripe).rod({0, 0, 0.25}, {0, 0, 0.275}, 0.053, 7);
        b.joint(arm + 2)
            .paint(kKidSkin, Plain)
            .ball({0, 0, 0.03}, {0.034, 0.025, 0.046}, 6)
            .ball({kSides[side] * -0.032F, -0.008, 0.025}, vec3(0.016), 4);
        for (int band = 0; band < 6; ++band) {
            const int joint = leg + (band / 3);
            b.joint(joint)
                .paint(band % 2 == 0 ? kNightshirt : kStripe, Cloth)
                .rod({0, 0, band * 0.06F}, {0, 0, (band + 1) * 0.06F}, 0.047, 7);
        }
        b.joint(leg).tone(kNightshirt).ball({0, 0, kKidBody.leg.x}, vec3(0.047), 6);
        b.joint(leg + 2).paint(kKidSkin, Plain).box({0, -0.022, 0.03}, {0.072, 0.052, 0.135}, 0.024);
    }
}

}  // namespace candles::view::models
