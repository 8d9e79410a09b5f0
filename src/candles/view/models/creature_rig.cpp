#include <cmath>

#include "candles/view/models/creature.hpp"

namespace candles::view::models {

vec3 claw_at(int side, int digit, float grip, const Pose& pose) {
    const float curl = 0.35F + (1.75F * grip);
    const float reach = 0.39F - (0.25F * grip * grip);
    const float splay = digit == 0 ? -1.1F + (1.3F * grip) : (digit - 2) * 0.45F * (1 - grip);
    const vec3 tip =
        knuckle_of(digit) +
        (vec3(std::sin(splay), -std::sin(curl), std::cos(curl) * std::cos(splay)) * reach * 0.93F);
    return carried(pose[Arms + (3 * side) + 2], tip * vec3(kSides[side], 1, 1));
}

void point_digit(int side, int digit, vec3 tip, Pose& pose) {
    const mat4& hand = pose[Arms + (3 * side) + 2];
    const float scale = length(vec3(hand[0]));

    const vec3 root = carried(hand, knuckle_of(digit) * vec3(kSides[side], 1, 1));
    // A finger that closes also shortens, or its knuckles would jut from the fist.
    const vec3 bones =
        kPhalanges * scale * glm::mix(0.55F, 1.0F, ramp(0.12, 0.34, length(tip - root) / scale));
    // Knuckles bulge away from the hollow of the palm.
    const vec3 out = ((root + tip) * 0.5F) - carried(hand, {0, -0.1, 0.06});
    const vec3 arch_way = direction_of(out) + (vec3(hand[1]) / scale * 0.7F);
    const vec3 first = bend_between(root, tip, {bones.x, (bones.y + bones.z) * 0.9F}, arch_way);
    const vec3 second = bend_between(first, tip, {bones.y, bones.z}, first - root);
    const std::array points{root, first, second, tip};
    const vec3 hinge = aimed(root, tip, arch_way)[0];
    for (int part = 0; part < 3; ++part) {
        pose[Fingers + (3 * ((side * kDigits) + digit)) + part] =
            bone(points[part], points[part + 1], cross(points[part + 1] - points[part], hinge), 0,
                 kPhalanges[part], scale);
    }
}

void pose_hide(float bristle, float flutter, float glare, Pose& pose) {
    pose[Gullet] = joined(pose[Head], about({0, 0.08, 0.05}, scaled(0.05F + (0.95F * glare))));
    pose[Hackles] = joined(pose[Chest], about({0, 0.55, 0}, scaled(1 + (0.3F * bristle))));
    pose[Rags] =
        joined(pose[Hips], about({0, 0.1, 0}, placed({}, {0, std::abs(flutter) * 0.3F, flutter * 0.15F})));
}

void pose_stalk(const mat4& head, const Gaze& gaze, Pose& pose) {
    const float radius = kEyeRadius * gaze.size;
    const mat4 socket = joined(aimed(gaze.eye, gaze.eye + gaze.toward), scaled(radius));
    pose[Eyeball] = socket;
    pose[Pupil] = joined(socket, scaled({gaze.pupil, 1, 1}));
    pose[Lids] = joined(socket, pitched(-0.02F - (0.85F * gaze.open)));
    pose[Lids + 1] = joined(socket, pitched(0.02F + (0.8F * gaze.open)));

    // A Bezier curve, which leaves the crown squarely and enters the ball from behind.
    const vec3 root = carried(head, kCrown - vec3(0, 0.04, 0));
    const vec3 end = carried(socket, {0, gaze.droop - 0.4F, -0.7});
    const float slack = length(end - root) * 0.4F;
    const vec3 leaving = root + (direction_of(direction_of(head[1]) + vec3(0, 1, 0)) * slack);
    const vec3 entering = end + (direction_of(end - gaze.eye) * slack);
    vec3 up = -vec3(head[2]);
    for (int i = 0; i < kStalkBones; ++i) {
        const float t = 1 - std::pow(1 - (i / (kStalkBones - 1.0F)), 1.3F);
        const vec3 middle = mix(leaving, entering, t);
        const vec3 from = mix(mix(root, leaving, t), middle, t);
        const vec3 to = mix(middle, mix(entering, end, t), t);
        const vec3 at =
            mix(from, to, t) + (round_at(gaze.writhe - (t * 7), 0.07F * gaze.girth) * std::sin(t * kPi));
        const mat4 ring = aimed(at, at + to - from, up);
        up = ring[1];
        pose[Stalk + i] = joined(ring, joined(scaled(gaze.girth), moved({0, 0, -i})));
    }
}

}  // namespace candles::view::models
