#include <cmath>

#include "candles/view/models/giant.hpp"

namespace candles::view::models {
namespace {

constexpr float kGiantScale = 16;
constexpr float kGiantHand = 0.76F;  ///< Its hands are small for its size, to fit into a room.
constexpr float kMiddle = kHouseWidth / 2.0F;
constexpr vec3 kSeat{kMiddle, -3.2, -19.4};
constexpr vec3 kPadPlace{kMiddle, 2.6, -2.8};
constexpr float kHover = 4.2F;  ///< Of its claws, while their shadow warns.

// From the world to the space of a `Stance`, for one side.
vec3 for_giant(vec3 place, int side = 0) { return (place - kSeat) / kGiantScale * vec3(kSides[side], 1, 1); }

Turn turn_toward(vec3 way) { return {yaw_of(way), -std::asin(direction_of(way).y), 0}; }

float turned_to_player(const Moment& moment) {
    return ramp(kSeizedFor * 0.7F, kGiantTurnedAt, since_caught(moment));
}

}  // namespace

GiantPuppet::Reach GiantPuppet::reach_of(const Moment& moment) {
    const auto progress = static_cast<float>(moment.seen.hand.progress);
    const auto radius = static_cast<float>(moment.seen.hand.radius);
    constexpr float kShut = 0.3F;
    if (moment.seen.caught_by == Cause::Hand) {
        return {1, kHover * ramp(0.45, 2, moment.since_end),
                glm::mix(radius, kShut, ramp(0, 0.2, moment.since_end))};
    }
    switch (moment.seen.hand.phase) {
        case HandPhase::Shadow:
            return {ramp(0, 0.55, progress), kHover + ramp(0.6, 0.9, progress),
                    radius * (1 + (0.6F * ramp(0.3, 0.9, progress)))};
        case HandPhase::Down:
            return {1, (kHover + 1) * (1 - (progress * progress)), radius * (1.6F - (0.6F * progress))};
        case HandPhase::Hold: return {1, 0, glm::mix(radius, kShut, ramp(0.2, 0.8, progress))};
        case HandPhase::Up: return {1 - ramp(0.25, 1, progress), kHover * ramp(0, 0.45, progress), kShut};
        default: return {};
    }
}

void GiantPuppet::watch(const Moment& moment, Easing ease) {
    const Percept& seen = moment.seen;
    const bool reaches = seen.hand.phase != HandPhase::Idle;
    if (reaches) {
        spot_ = raised(seen.hand.place);
        reaching_side_ = spot_.x > kMiddle ? 0 : 1;
    }
    const Vec2 subject = seen.light.phase != LightPhase::Idle ? seen.light.place
                         : reaches                            ? seen.hand.place
                                                              : seen.monster.position;
    ease.move(watched_, raised(subject), 5);
    ease.move(lean_,
              seen.status == Status::Won      ? -0.8F
              : seen.danger == Danger::Chase  ? 1
              : seen.danger == Danger::Threat ? 0.35F
                                              : 0,
              1.8);

    // Its fist goes up as a flame gutters, so that it can fall as the candle dies.
    const bool guttering = seen.kid.blowing != kNone && seen.status == Status::Play &&
                           seen.candles[seen.kid.blowing].progress > 0.5;
    since_thump_ = happened(moment, EventKind::Thump) ? 0 : since_thump_ + moment.elapsed;
    ease.move(raised_, guttering || since_thump_ < 0.6F ? 1 : 0, guttering || since_thump_ < 0.6F ? 8 : 4);
    if (raised_ < 0.01F) thumping_side_ = reaches ? 1 - reaching_side_ : 1;
}

void GiantPuppet::work_pad(const Moment& moment, Easing ease, const mat4& pad, Pose& pose) {
    const GiantInput held = moment.seen.status == Status::Play ? moment.seen.pad : GiantInput{};
    const std::array<bool, kPadButtons> down{held.lunge, held.use,   held.bash,
                                             held.yell,  held.light, held.reach};
    std::array<vec3, 2> rests{};
    pose[Pad] = pad;
    for (int side = 0; side < 2; ++side) {
        ease.move(sticks_[side], raised(side == 0 ? held.stick : held.light_stick), 14);
        const mat4 stick = placed(stick_on_pad(side), Turn(0, sticks_[side].z, -sticks_[side].x) * 0.6F);
        pose[Sticks + side] = joined(pad, stick);
        rests[side] = carried(stick, kStickTop);
    }
    float latest = 0.2F;
    for (int button = 0; button < kPadButtons; ++button) {
        // A press lasts one tick, and is drawn out to be seen.
        pressed_[button] = down[button] ? 1 : std::max(0.0F, pressed_[button] - (2 * moment.elapsed));
        const vec3 top = button_on_pad(button) - vec3(0, 0.2F * ramp(0, 0.5, pressed_[button]), 0);
        pose[Buttons + button] = joined(pad, moved(top));
        if (pressed_[button] <= latest) continue;
        latest = pressed_[button];
        rests[1] = top + vec3(0, 0.28, 0);
    }
    for (int side = 0; side < 2; ++side) ease.move(thumbs_[side], rests[side], 25);
    ease.move(trigger_, held.run ? 1 : 0, 14);
}

void GiantPuppet::pose_hands(const Reach& reach, float fist, Pose& pose) const {
    for (int side = 0; side < 2; ++side) {
        mat4& hand = pose[Arms + (3 * side) + 2];
        hand = joined(hand, scaled(kGiantHand));
        const vec3 flip{kSides[side], 1, 1};
        for (int digit = 0; digit < kDigits; ++digit) {
            const vec3 round_grip = digit == 1 ? vec3(2.2, 0.25, 2.2F - (0.35F * trigger_))
                                               : vec3(1.9, -0.7, 3.4F - (1.1F * digit));
            vec3 tip = carried(pose[Pad], digit == 0 ? thumbs_[side] : round_grip * flip);
            if (side == thumping_side_) tip = mix(tip, claw_at(side, digit, 1, pose), ramp(0, 0.4, fist));
            if (side == reaching_side_) {
                const vec3 ring = round_at((digit - 1.5F) * 1.55F, reach.spread, reach.height) * flip;
                tip = mix(mix(tip, claw_at(side, digit, 0.2, pose), ramp(0, 0.12, reach.out)), spot_ + ring,
                          ramp(0.9, 1, reach.out));
            }
            point_digit(side, digit, tip, pose);
        }
    }
}

void GiantPuppet::pose_eye(const Moment& moment, Easing ease, Poses& poses) {
    Pose& pose = poses.of[Model::Giant];
    const bool searches = moment.seen.light.phase != LightPhase::Idle && moment.seen.status == Status::Play;
    const float turned = turned_to_player(moment);
    const vec3 crown = carried(pose[Head], kCrown);
    // It dangles beside the face, low enough to be in the picture, unless the camera is up to see it raised.
    const bool aloft = moment.camera.y > 10 || turned > 0;
    const vec3 ahead =
        (watched_ - crown) * vec3(1, 0, 1) * vec3(searches ? 0.35F : 0.05F, 0, searches ? 0.25F : 0.05F);
    const vec3 dangle = aloft ? vec3(7, -3, 5) : searches ? vec3(5, -4.5, 6) : vec3(8.6, -6.1, 5.5);
    sway_.pull(crown + ahead + dangle + round_at(moment.seconds * 0.6F, 0.5), 4, ease);
    gaze_.eye = sway_.at;
    // Unless it is aiming its light, it looks toward the camera's side, so that it always reads as an eye.
    ease.move(askance_, searches ? 0 : 22, 5);
    gaze_.toward = mix(direction_of(watched_ - gaze_.eye + vec3(0, 0, askance_)),
                       direction_of(moment.camera - gaze_.eye), turned);
    const bool blinks = std::fmod(moment.seconds, 6.1F) > 5.85F || moment.seen.status == Status::Won;
    ease.move(gaze_.open, searches || turned > 0 ? 1 : blinks ? 0 : 0.8F + (0.2F * lean_), 12);
    ease.move(gaze_.pupil, searches || turned > 0.8F ? 0.3F : 1, 6);
    gaze_.size = kGiantScale * 0.58F;
    gaze_.girth = kGiantScale * 0.6F;
    gaze_.droop = 1;
    gaze_.writhe = moment.seconds * 0.8F;
    pose_stalk(pose[Head], gaze_, pose);
    poses.giant_eye = carried(pose[Eyeball], {0, 0, 1.15});
}

void GiantPuppet::pose(const Moment& moment, Easing ease, Poses& poses) {
    watch(moment, ease);
    const Reach reach = reach_of(moment);
    const float turned = turned_to_player(moment);
    const float breath = std::sin(moment.seconds * 1.3F);
    const float fallen = ramp(0.1, 0.2, since_thump_) - ramp(1.5, 2.5, since_thump_);
    const float jolt = ramp(0.15, 0.22, since_thump_) - ramp(0.3, 1, since_thump_);
    const float aside = (watched_.x - kMiddle) / kMiddle;
    const float stoop = (0.16F * lean_) + (0.02F * breath) + (0.08F * jolt) + (reach.out * spot_.z * 0.011F);

    Stance stance{
        .pelvis{0, 0.3F + stoop, 0},
        .chest{(0.1F * aside) - (0.25F * reach.out * kSides[reaching_side_]), 0.42F + stoop, -0.06F * aside},
        .elbows{1, 0.05F + reach.out, -0.3},
        .knees{0, 0, 1},
        .jaw = 0.06F + (0.03F * breath) + (0.16F * std::max(lean_, 0.0F)) + (0.5F * jolt) + (0.25F * turned)};
    stance.hips =
        vec3(0, 0.3, 0.2) * stoop + vec3(0, (0.15F * turned) + (reach.out * 0.3F), reach.out * 0.2F);
    const vec3 face = kSeat + vec3(0, 9, 12);
    stance.head = mix(turn_toward(watched_ - face) * Turn(0.4, 0.4, 0),
                      turn_toward(moment.camera - face) * Turn(0.8, 0.8, 0), turned);
    stance.head.z = (0.1F * aside * (1 - turned)) + (0.3F * turned);

    Pose& pose = poses.of[Model::Giant];
    const mat4 pad = placed(kPadPlace + vec3(0, 0.12F * breath, 0), {0, 0.42, -0.07F * sticks_[0].x});
    work_pad(moment, ease, pad, pose);
    for (int side = 0; side < 2; ++side) {
        const vec3 flip{kSides[side], 1, 1};
        vec3 wrist = carried(pad, vec3(4.5, 0.55, -1.5) * flip);
        Turn hand{-0.15, 0.45, -0.7};
        if (side == thumping_side_) {
            const vec3 fist = vec3(kMiddle + (flip.x * 11), glm::mix(5.6F, kTableTop + 1.3F, fallen), -5.2);
            wrist = mix(wrist, fist, raised_);
            hand = mix(hand, Turn(-0.2, -0.7F * (1 - fallen), -1.5), raised_);
        }
        if (side == reaching_side_) {
            const vec3 over = spot_ + vec3(0, reach.height + 4.6F, -1.5);
            wrist = mix(wrist, over, reach.out) + vec3(0, 3 * std::sin(reach.out * kPi), 0);
            hand = mix(hand, Turn(0, 0.6, 0), reach.out);
        }
        stance.wrists[side] = for_giant(wrist, side);
        stance.hands[side] = hand;
        stance.ankles[side] = {0.25, -0.7, 0.2};
    }
    pose_body(kCreatureBody, stance, standing(kSeat, 0, kGiantScale), pose);
    pose_hide((0.4F * lean_) + jolt, 0, 0, pose);
    pose_hands(reach, raised_, pose);
    poses.giant_face = carried(pose[Head], kCreatureFace);
    pose_eye(moment, ease, poses);
    grasp_ = spot_ + vec3(0, std::max(0.41F, reach.height - 0.05F), 0);
}

}  // namespace candles::view::models
