#include "candles/view/models/rig.hpp"

#include <bit>
#include <cmath>

namespace candles::view::models {

Stance blended(const Stance& from, const Stance& to, float share) {
    using Numbers = std::array<float, sizeof(Stance) / sizeof(float)>;
    auto numbers = std::bit_cast<Numbers>(from);
    const auto targets = std::bit_cast<Numbers>(to);
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] += (targets[i] - numbers[i]) * share;
    return std::bit_cast<Stance>(numbers);
}

mat4 placed(vec3 place, Turn turn) {
    return joined(joined(moved(place), yawed(turn.x)), joined(pitched(turn.y), rolled(turn.z)));
}

mat4 standing(vec3 place, float yaw, float scale) {
    return joined(placed(place, {yaw, 0, 0}), scaled(scale));
}

float yaw_of(vec3 way) { return std::atan2(way.x, way.z); }

float ramp(float from, float to, float at) { return glm::smoothstep(from, to, at); }

float Easing::operator()(float rate) const { return first ? 1 : closing(rate, elapsed); }
void Easing::move(float& value, float target, float rate) const { value += (target - value) * (*this)(rate); }
void Easing::move(vec3& value, vec3 target, float rate) const { value += (target - value) * (*this)(rate); }

void Easing::turn(float& yaw, float target, float rate) const {
    yaw = std::remainder(yaw + (std::remainder(target - yaw, 2 * kPi) * (*this)(rate)), 2 * kPi);
}

void Spring::pull(vec3 target, float stiffness, Easing ease) {
    if (ease.first) at = target;
    constexpr int kSteps = 4;  // Enough to stay stable over the longest moment.
    const float step = ease.elapsed / kSteps;
    for (int i = 0; i < kSteps; ++i) {
        speed += (((target - at) * stiffness) - speed) * stiffness * step;
        at += speed * step;
    }
}

void Gait::advance(const Moment& moment, float steps_a_second, EventKind footfall) {
    const float stepped = steps_a_second * moment.elapsed;
    const float caught_up = glm::clamp(behind, -0.3F * stepped, 0.3F * stepped);
    behind -= caught_up;
    steps = std::fmod(steps + stepped + caught_up, 2.0F);
    if (happened(moment, footfall)) behind = std::round(steps) - steps;
}

vec3 Gait::swing(int side) const {
    const float angle = (steps + side) * kPi;
    return {0, std::max(0.0F, -std::sin(angle)), std::cos(angle)};
}

bool happened(const Moment& moment, EventKind kind) {
    for (const Event& event : moment.seen.events) {
        if (event.kind == kind) return true;
    }
    return false;
}

float since_caught(const Moment& moment) {
    return moment.seen.status == Status::Caught ? moment.since_end : 0;
}

vec3 bend_between(vec3 root, vec3 tip, vec2 bones, vec3 toward) {
    const float reach = std::max(length(tip - root), 0.001F);
    bones *= std::max(1.0F, reach / (0.98F * (bones.x + bones.y)));
    const float along = glm::clamp(
        ((bones.x * bones.x) - (bones.y * bones.y) + (reach * reach)) / (2 * reach), -bones.x, bones.x);
    return carried(aimed(root, tip, toward),
                   {0, std::sqrt(std::max(0.0F, (bones.x * bones.x) - (along * along))), along});
}

mat4 bone(vec3 from, vec3 to, vec3 up, float start, float built, float girth) {
    return joined(aimed(from, to, up),
                  joined(scaled({girth, girth, length(to - from) / built}), moved({0, 0, -start})));
}

namespace {

void pose_limb(vec3 root, vec3 tip, vec2 bones, vec3 toward, Turn end, mat4* joints) {
    const vec3 middle = bend_between(root, tip, bones, toward);
    const vec3 hinge = aimed(root, tip, toward)[0];
    joints[0] = bone(root, middle, cross(middle - root, hinge), 0, bones.x);
    joints[1] = bone(middle, tip, cross(tip - middle, hinge), bones.x, bones.y);
    joints[2] = placed(tip, end);
}

}  // namespace

void pose_body(const Proportions& body, const Stance& stance, const mat4& root, Pose& pose) {
    pose[Hips] = placed(stance.hips, stance.pelvis);
    pose[Chest] = joined(placed(carried(pose[Hips], body.waist), stance.chest), moved(-body.waist));
    pose[Head] = placed(carried(pose[Chest], body.neck), stance.head);
    pose[Jaw] = joined(pose[Head], pitched(stance.jaw));
    for (int side = 0; side < 2; ++side) {
        const vec3 flip{kSides[side], 1, 1};
        pose_limb(carried(pose[Chest], body.shoulder * flip), stance.wrists[side] * flip, body.arm,
                  stance.elbows * flip, stance.hands[side] * Turn(flip.x, 1, flip.x),
                  &pose[Arms + (3 * side)]);
        pose_limb(carried(pose[Hips], body.hip * flip), stance.ankles[side] * flip, body.leg,
                  stance.knees * flip, {0.15F * flip.x, stance.feet[side], 0}, &pose[Legs + (3 * side)]);
    }
    for (int joint = 0; joint < Extras; ++joint) pose[joint] = joined(root, pose[joint]);
}

}  // namespace candles::view::models
