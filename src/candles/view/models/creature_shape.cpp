#include <cmath>

#include "candles/view/models/creature.hpp"

namespace candles::view::models {
namespace {

constexpr float kHide = 0.8F;
constexpr float kPallor = 0.92F;
constexpr float kShroud = 0.16F;

float bump(float off, float width) { return std::exp(-off * off / (width * width)); }

// The line of the grin, which climbs toward the ears. `angle` is 0 at the front.
vec3 lip(float angle) {
    return {0.25F * std::sin(angle),
            0.13F * ramp(0, 1.75, std::abs(angle)) - (0.1F * ramp(1.6, 2.6, std::abs(angle))),
            0.1F + (0.27F * std::cos(angle))};
}

// `up` runs from the lip to the crown. It is sunken where eyes should be, under a scowling brow.
vec3 cranium(float angle, float up) {
    const float aside = std::abs(angle);
    const float brow = bump(up - 0.36F - (0.2F * aside), 0.08) * bump(aside - 0.4F, 0.5);
    const float socket = bump(up - 0.2F - (0.1F * aside), 0.1) * bump(aside - 0.5F, 0.3);
    const float girth = std::cos(up * kQuarter) * (1 + (0.13F * brow) - (0.17F * socket));
    const vec3 edge = lip(angle);
    return {edge.x * girth, glm::mix(edge.y + 0.035F, kCrown.y + 0.03F, std::sin(up * kQuarter)),
            0.08F + ((edge.z - 0.08F) * girth)};
}

vec3 mandible(float angle, float up) {
    const vec3 edge = lip(angle) - vec3(0, 0.075, 0.01);
    const vec3 chin{0, -0.25, 0.25};
    const float girth = std::pow(up, 0.7F);
    return {edge.x * girth, glm::mix(chin.y, edge.y, up), glm::mix(chin.z, edge.z, girth)};
}

void add_teeth(Builder b, float way, int count) {
    const vec3 gum{0, way < 0 ? 0.035F : -0.075F, way < 0 ? 0 : -0.01F};
    curve(b.paint(0.22, Wet), 13, 0.016, 0.016, [&](float t) { return lip((t - 0.5F) * 3.5F) + gum; });
    b.paint(1, Wet);
    for (int i = 0; i < count; ++i) {
        const float angle = spread(i, count, 3.2);
        const float tall = (0.07F + (0.08F * scatter(i + count))) * (1 - (0.17F * std::abs(angle)));
        const vec3 root = lip(angle) + gum - round_at(angle, 0.008);
        spike(b.tone(0.8F + (0.2F * scatter(i + 3))), root,
              lip(angle + (0.16F * (scatter(i) - 0.5F))) + gum + round_at(angle, 0.008, way * tall), 0.021,
              5);
    }
}

void add_blind_face(Builder half) {
    const auto skin = [](float angle, float up, float proud) {
        return cranium(angle, up) + round_at(angle, proud, proud * 0.4F);
    };
    // The socket is bruised, and sewn shut with crosses.
    const auto seam = [](float t) {
        return vec2(0.2F + (0.66F * t), 0.24F + (0.08F * t) - (0.04F * std::sin(t * kPi)));
    };
    half.paint(0.36, Skin).sheet(6, 4, [&](float u, float v) {
        const vec2 at = seam((1.2F * u) - 0.1F);
        return skin(at.x, at.y + ((v - 0.5F) * 0.23F * std::sqrt(std::sin(0.02F + (u * 3.1F)))), 0.006);
    });
    curve(
        half.paint(0.02, Plain), 5, 0.008, 0.006, [&](float t) { return skin(seam(t).x, seam(t).y, 0.008); },
        4);
    for (int i = 0; i < 6; ++i) {
        const int stitch = i / 2;
        const vec2 at = seam(0.2F + (0.3F * stitch));
        const float slant = kSides[i % 2] * 0.06F;
        half.rod(skin(at.x - slant, at.y - 0.055F, 0.013), skin(at.x + slant, at.y + 0.055F, 0.013), 0.005,
                 3);
    }
    // Its hair is thin, long and wet.
    for (int i = 0; i < 7; ++i) {
        const float angle = 1.05F + (0.3F * i);
        const vec3 temple = skin(angle, 0.25, 0.02);
        half.paint(0.1, Wet).tube(
            {{skin(angle + 0.3F, 0.8, 0), 0.008},
             {skin(angle + 0.1F, 0.52, 0.014), 0.016},
             {temple, 0.018},
             {round_at(angle, 0.29, -0.05) + vec3(0, 0, 0.08), 0.017},
             {round_at(angle, 0.27, -0.25F - (0.25F * scatter(i))) + vec3(0, 0, 0.08), 0.002}},
            4);
    }
    half.paint(0.03, Plain).tube({{skin(0.08, 0.05, 0), 0.012}, {skin(0.03, 0.15, 0), 0.005}}, 4);

    // It hunts by ear.
    const auto ear = [](float u, float v) {
        const float wide = 0.085F * std::sin(0.45F + (v * 2.69F)) * (1 - (0.35F * bump(v - 0.6F, 0.06) * u));
        const float across = (2 * u) - 1;
        return vec3(0.21F + (0.27F * v), 0.2F + (0.16F * v) - (0.36F * v * v) - (across * wide),
                    0.06F - (0.06F * v) + (across * across * wide * 0.6F));
    };
    half.paint(0.3, Skin).sheet(4, 5, ear);
    half.tone(kHide).sheet(4, 5, [&](float u, float v) { return ear(1 - u, v) - vec3(0, 0, 0.006); });
    for (const float rim : {0.0F, 1.0F})
        curve(half.tone(kPallor), 6, 0.017, 0.006, [&](float t) { return ear(rim, t); }, 4);
}

void add_creature_head(Builder b, int detail) {
    const auto all_round = [](float u) { return (u - 0.5F) * 2 * kPi; };
    b.joint(Head).paint(kPallor, Skin).sheet(24 * detail, 9 * detail, [&](float u, float v) {
        return cranium(all_round(u), v * 0.995F);
    });
    b.paint(0.02, Plain).ball({0, 0.03, 0.04}, {0.215, 0.15, 0.19});
    b.sheet(12, 1, [&](float u, float v) { return mix(vec3(0, 0.1, 0.1), cranium(all_round(u), 0), v); });
    add_teeth(b, -1, 18);
    add_blind_face(b);
    add_blind_face(b.mirrored());

    b.joint(Gullet).paint(1, Glow).ball({0, -0.11, 0.17}, {0.13, 0.13, 0.08}, 8);
    b.joint(Jaw).paint(kPallor, Skin).sheet(12 * detail, 4, [&](float u, float v) {
        return mandible(all_round(u), 0.002F + (0.998F * v));
    });
    b.paint(0.02, Plain).sheet(12, 1, [&](float u, float v) {
        return mix(mandible(all_round(u), 1), vec3(0, -0.1, 0.15), v);
    });
    b.paint(0.3, Wet).ball({0, -0.08, 0.21}, {0.07, 0.025, 0.12}, 6);
    add_teeth(b, 1, 17);
}

void add_trunk(Builder b, int detail) {
    const int sides = 5 + (3 * detail);
    b.paint(kHide * 0.7F, Skin);
    b.tube({{{0, -0.08, 0}, 0.12, Hips},
            {{0, 0.04, 0}, 0.15, Hips},
            {{0, 0.17, -0.02}, 0.085, Hips},
            {{0, 0.32, 0}, 0.12, Chest}},
           sides);
    b.joint(Chest).tone(0.25).ball({0, 0.5, 0.02}, {0.235, 0.25, 0.19}, sides);
    b.tone(kHide).tube({{{0, 0.62, 0}, 0.14}, {{0, 0.76, 0.08}, 0.1}, {{0, 0.78, 0.22}, 0.09}}, sides);
    b.tone(kPallor).tube({{{0, 0.38, 0.2}, 0.015}, {{0, 0.52, 0.225}, 0.03}, {{0, 0.66, 0.17}, 0.025}}, 5);
    for (Builder half : {b, b.mirrored()}) {
        half.tube({{{0, 0.66, 0.17}, 0.022}, {{0.18, 0.68, 0.12}, 0.026}, {kCreatureBody.shoulder, 0.04}}, 5);
        for (int rib = 0; rib < 5; ++rib) {
            const float girth = 0.245F - (0.012F * (rib - 3) * (rib - 3));
            curve(half, 4 + (2 * detail), 0.017, 0.024, [&](float t) {
                const float gap = rib < 2 ? 0.5F - (0.2F * rib) : 0.05F;
                return round_at(gap + (t * (2.9F - gap)), girth,
                                0.32F + (0.07F * rib) - (0.05F * std::sin(t * kPi))) *
                       vec3(1, 1, 0.88);
            });
        }
    }

    // A shroud hangs over its hump in tatters, and its spine has come through.
    b.paint(kShroud, Cloth);
    leaf(b, 22, 4, [](float u, float v) {
        const float angle = 0.75F + (u * ((2 * kPi) - 1.5F));
        const float torn = (0.5F + (0.5F * std::cos(u * 22 * kPi))) *
                           (0.1F + (0.16F * scatter(static_cast<int>(std::lround(u * 11)))));
        const float down = 1 - v;
        const float drop = 0.24F + torn + (0.2F * bump(angle - kPi, 1));
        return round_at(angle, 0.1F + (0.33F * std::sin(std::min(down * 2.3F, 1.7F))),
                        0.82F - (down * down * drop) - (0.06F * down)) *
               vec3(1, 1, 0.68);
    });
    b.joint(Rags);
    leaf(b, 18, 2, [](float u, float v) {
        const float torn =
            (0.5F - (0.5F * std::cos(u * 18 * kPi))) * (0.15F + (0.25F * scatter(static_cast<int>(u * 9))));
        return round_at(u * 2 * kPi, 0.23F - (0.1F * v * v), 0.11F - ((1 - v) * (0.22F + torn)));
    });
    b.joint(Hackles).paint(0.9, Stone);
    for (int i = 0; i < 7; ++i) {
        const float angle = 0.2F + (0.29F * i);
        const vec3 out{0, std::cos(angle), -std::sin(angle)};
        const vec3 root = vec3(0, 0.55, 0) + (out * 0.24F);
        spike(
            b, root,
            root + (out * (0.16F + (0.13F * bump(i - 2.0F, 2.5)))) + vec3(0.04F * (scatter(i) - 0.5F), 0, 0),
            0.045, 5);
    }
}

void add_lanky_limb(Builder b, int joint, vec2 bones, float girth, int sides) {
    const auto knot = [&](float along, float radius, int which) {
        return Knot{{0, 0, along}, radius * girth, joint + which};
    };
    b.joint(joint).paint(kHide, Skin).ball({}, vec3(0.085F * girth), sides);
    b.tube({knot(0, 0.07, 0), knot(bones.x * 0.3F, 0.066, 0), knot(bones.x * 0.8F, 0.036, 0),
            knot(bones.x, 0.052, 0)},
           sides);
    b.tube({knot(bones.x, 0.05, 1), knot(bones.x + (bones.y * 0.22F), 0.062, 1),
            knot(bones.x + (bones.y * 0.75F), 0.03, 1), knot(bones.x + bones.y, 0.03, 1)},
           sides);
    b.joint(joint + 1).tone(kPallor).ball({0, 0, bones.x}, vec3(0.06F * girth), sides);
    spike(b, {0, 0, bones.x}, {0, 0.07, bones.x - 0.15F}, 0.04, 5);
}

void add_claws(Builder b, int side, int sides, float girth) {
    b.joint(Arms + (3 * side) + 2)
        .paint(kPallor, Skin)
        .ball({}, vec3(0.052), sides)
        .ball({0, 0, 0.09}, {0.085, 0.036, 0.1}, sides);
    for (int digit = 0; digit < kDigits; ++digit) {
        b.joint(Arms + (3 * side) + 2)
            .paint(kPallor, Skin)
            .tube({{{0, 0.02, 0}, 0.016}, {knuckle_of(digit) * vec3(kSides[side], 1, 1), 0.025F * girth}}, 5);
        for (int part = 0; part < 3; ++part) {
            const float radius = girth * (0.024F - (0.003F * part));
            const float end = part < 2 ? kPhalanges[part] : 0.06F;
            b.joint(Fingers + (3 * ((side * kDigits) + digit)) + part)
                .ball({}, vec3(radius * 1.12F), sides - 2);
            b.tube({{{}, radius}, {{0, 0, end / 2}, radius * 0.72F}, {{0, 0, end}, radius * 0.85F}},
                   sides - 2);
        }
        b.paint(0.4, Wet).tube({{{0, 0, 0.05}, 0.018F * girth},
                                {{0, 0.008, 0.1}, 0.012F * girth},
                                {{0, 0, kPhalanges.z}, 0.001}},
                               5);
    }
}

}  // namespace

vec3 knuckle_of(int digit) {
    return digit == 0 ? vec3(-0.075, -0.005, 0.06)
                      : vec3(0.06F * (digit - 2), 0.008, digit == 2 ? 0.18F : 0.165F);
}

void add_creature(Builder b, bool fine) {
    const int detail = fine ? 2 : 1;
    add_creature_head(b, detail);
    add_trunk(b, detail);
    for (int side = 0; side < 2; ++side) {
        add_lanky_limb(b, Arms + (3 * side), kCreatureBody.arm, fine ? 1.1F : 1.25F, 3 + (3 * detail));
        add_claws(b, side, 4 + (2 * detail), fine ? 0.72F : 1.1F);
        add_lanky_limb(b, Legs + (3 * side), kCreatureBody.leg, 1.35, 6);
        b.joint(Legs + (3 * side) + 2)
            .paint(kHide, Skin)
            .tube({{{0, 0.04, -0.04}, 0.04}, {{0, -0.1, 0.03}, 0.033}, {{0, -0.19, 0.08}, 0.05}});
        for (int toe = -1; toe <= 1; ++toe) {
            b.paint(kPallor, Skin)
                .tube({{{0, -0.19, 0.07}, 0.035},
                       {{0.06F * toe, -0.17, 0.17}, 0.028},
                       {{0.08F * toe, -0.19, 0.22}, 0.02}},
                      5);
            spike(b.paint(0.12, Wet), {0.08F * toe, -0.185, 0.21}, {0.1F * toe, -0.22, 0.3}, 0.022);
        }
    }
}

void add_stalk(Builder b, bool fine) {
    const int sides = fine ? 16 : 12;
    std::vector<Knot> spine;
    for (int i = 0; i < kStalkBones; ++i) {
        // Each ring is built a metre on from the last.
        spine.push_back({{0, 0, i}, 0.034F + (0.035F * bump(i, 1)), Stalk + i});
    }
    b.paint(kHide, Skin).tube(spine, sides / 2).tone(kPallor);
    for (const Knot& knot : spine)
        b.joint(knot.joint).ball(knot.at, {knot.radius + 0.02F, knot.radius + 0.02F, 0.045}, sides / 2);

    // In the eye's space, the ball has a radius of 1.
    b.joint(Eyeball).paint(0.88, Glow).ball({}, vec3(1), sides + 2).tone(0.35);
    for (int i = 0; i < 9; ++i) {
        curve(
            b.at({}, 0, 0, i * 0.7F), 6, 0.04, 0.008,
            [=](float t) {
                const vec3 at = round_at(2.6F - (t * 1.8F), 1,
                                         0.22F * (scatter((i * 6) + static_cast<int>(t * 5.1F)) - 0.5F));
                return direction_of(at) * 0.995F;
            },
            3);
    }
    Builder front = b.at({}, 0, kQuarter);
    front.tone(0.1).lathe({}, {{0.6, 0.81}, {0.52, 0.875}}, sides);
    front.tone(0.5).lathe({}, {{0.52, 0.875}, {0.3, 0.98}, {0, 1.03}}, sides);
    b.joint(Pupil).tone(0).ball({0, 0, 0.86}, {0.3, 0.46, 0.21}, 10);
    for (int lid = 0; lid < 2; ++lid) {
        Builder shell = b.at({}, 0, 0, lid * kPi);
        shell.joint(Lids + lid).paint(0.27, Glow).sheet(sides / 2, sides / 3, [=](float u, float v) {
            const vec3 edge = round_at((u - 0.5F) * 0.99F * kPi, 1.13);
            return carried(pitched(-v * (fine ? 1.6F : 1.15F)), edge);
        });
        curve(shell.tone(0.1), 9, 0.075, 0.075, [](float t) { return round_at((t - 0.5F) * kPi, 1.08); }, 4);
        for (int lash = 0; lash < 5; ++lash) {
            const float angle = spread(lash, 5, 2.2);
            spike(shell, round_at(angle, 1.08), round_at(angle, 1.55F - (0.2F * lid), 0.2), 0.06, 3);
        }
    }
}

}  // namespace candles::view::models
