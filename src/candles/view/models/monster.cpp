#include "candles/view/models/monster.hpp"

#include <cmath>

#include "candles/rules/tuning.hpp"
#include "candles/view/models/monster_stances.hpp"

namespace candles::view::models {
namespace {

using namespace stances;

bool holds_kid(const Percept& seen) { return seen.status == Status::Caught && seen.caught_by != Cause::Hand; }

// It gets down before the mouth of the vent, and stays down until its hips are out.
bool squeezes(const Moment& moment) {
    const MonsterShown& monster = moment.seen.monster;
    const auto vent_at = [&](double ahead) {
        return moment.house.tile_at(monster.position + (monster.heading * ahead)) == Tile::Vent;
    };
    return monster.in_vent || (monster.speed > 0 && (vent_at(0.9) || vent_at(-0.7)));
}

bool gropes(const Moment& moment) {
    const Percept& seen = moment.seen;
    if (holds_kid(seen)) return seen.caught_by == Cause::Arm;
    const bool at_gap = is_crawl(moment.house.tile_at(seen.monster.position + (seen.monster.heading * 0.8)));
    return seen.monster.strains && at_gap;
}

// The one that it is looking into, or has found the kid in.
const Wardrobe* wardrobe_searched(const Moment& moment) {
    const Percept& seen = moment.seen;
    const int id = seen.caught_by == Cause::Wardrobe     ? seen.kid.wardrobe
                   : seen.monster.action == Action::Look ? seen.monster.action_target
                                                         : kNone;
    return id == kNone ? nullptr : &moment.house.wardrobes[id];
}

Vec2 faced_by_monster(const Moment& moment) {
    const MonsterShown& monster = moment.seen.monster;
    if (const Wardrobe* wardrobe = wardrobe_searched(moment))
        return centre_of(wardrobe->cell) - wardrobe->front;
    if (holds_kid(moment.seen)) return moment.seen.kid.position - monster.position;
    const bool at_door = monster.action == Action::Open || monster.action == Action::Smash;
    return at_door && monster.action_target != kNone
               ? moment.house.doors[monster.action_target].centre - monster.position
               : monster.heading;
}

// Its head juts out of the circle that the rules give it, so the body stands back from what it faces.
Vec2 standing_back(const Moment& moment) {
    const MonsterShown& monster = moment.seen.monster;
    const Vec2 facing = unit(faced_by_monster(moment));
    if (const Wardrobe* wardrobe = wardrobe_searched(moment))
        return wardrobe->front - (facing * 0.85) - monster.position;
    const Tile ahead = moment.house.tile_at(monster.position + (facing * 0.85));
    const bool blocked =
        monster.action == Action::Open || monster.action == Action::Smash || stops(ahead, Stops::SightInVent);
    return blocked && !monster.in_vent ? facing * -0.3 : Vec2{};
}

Stance at_work(Action action, float progress, const Stance& walking) {
    switch (action) {
        case Action::Open: {
            Stance stance = kAtTheHandle;
            stance.hands[1].z = -1.4F * ramp(0.35, 0.6, progress);
            stance.wrists[1].z += 0.35F * ramp(0.7, 1, progress);
            return stance;
        }
        case Action::Smash: {
            const float up = ramp(0, 0.45, progress);
            const float down = ramp(0.8, 0.92, progress);
            Stance stance = blended(blended(walking, kFistsRaised, up), kFistsDown, down);
            // The fists swing round the shoulders, not through them.
            for (vec3& wrist : stance.wrists)
                wrist += (vec3(0, 0, 0.8) * std::sin(up * kPi)) + (vec3(0, 0.4, 0.4) * std::sin(down * kPi));
            return stance;
        }
        case Action::Look: return blended(kAtTheSlats, kPeeringIn, ramp(0.75, 0.95, progress));
        case Action::Yell: return blended(kChasing, kYelling, ramp(0.05, 0.25, progress));
        case Action::Crouch: return kCrouching;
        case Action::Lunge: return kLunging;
        case Action::Recover: {
            Stance stance = blended(kSprawled, walking, ramp(0.5, 1, progress));
            stance.head.x += 0.5F * std::sin(progress * 22) * ramp(0.15, 0.35, progress) * (1 - progress);
            return stance;
        }
        default: return walking;
    }
}

}  // namespace

void MonsterPuppet::add_motion(const Moment& moment, Stance& stance) const {
    const float moving = ramp(0, 1.2, pace_);
    const float run = ramp(2.6, 3.5, pace_);
    const float upright = 1 - low_;
    for (int side = 0; side < 2; ++side) {
        // It limps.
        const vec3 swing = gait_.swing(side) * moving * vec3(1, side == 0 ? 1 : 0.6F, 1);
        stance.ankles[side] += swing * vec3(0, 0.3F * upright, 0.2F + (upright * (0.2F + (0.12F * run))));
        stance.feet[side] += swing.y * 0.9F * upright;
        stance.wrists[side] +=
            gait_.swing(1 - side) * moving * arms_free_ * vec3(0, 0.12F + (0.15F * run), 0.28);
    }
    const float sway = gait_.swing(0).z * moving;
    const float breath = std::sin(moment.seconds * (moment.seen.monster.raging ? 7 : 2.2F));
    stance.hips += vec3(0.04F * sway, 0.07F * moving * upright * (0.3F - (sway * sway)), 0);
    stance.pelvis.x -= 0.2F * sway;
    stance.chest += Turn(0.16F * sway * upright, 0.025F * breath, 0.12F * sway);
    stance.jaw += 0.03F * (1 + breath);
    if (moment.reduced_motion) return;
    // Its head snaps over now and then, and shakes when it screams.
    const float tic = std::fmod(moment.seconds, 2.9F);
    stance.head.z += (0.4F * (ramp(2, 2.08, tic) - ramp(2.5, 2.9, tic)) * arms_free_) +
                     (0.06F * std::sin(moment.seconds * 47) * ramp(0.7, 1, stance.jaw));
}

void MonsterPuppet::pose_eye(const Moment& moment, Easing ease, Poses& poses) {
    const MonsterShown& monster = moment.seen.monster;
    const bool warns = monster.action == Action::Crouch || monster.action == Action::Lunge;
    const bool stares = monster.stares || warns || holds_kid(moment.seen);
    const float t = moment.seconds;

    const vec3 over =
        raised(monster.position, kEyeHeight - (monster.awake && !holds_kid(moment.seen) ? 0 : 0.33F));
    sway_.pull(
        over + round_at(yaw_, stares ? 0.65F : 0.35F, 0.06F * std::sin(t * 1.7F)) + round_at(t * 1.1F, 0.07),
        11, ease);
    const vec3 to_kid = raised(moment.seen.kid.position, 0.8) - sway_.at;
    // Unless it has the kid, it darts from one spot to the next.
    const float darting = 2.2F * (scatter(static_cast<int>(t * 1.4F)) - 0.5F);
    ease.turn(gaze_yaw_, stares ? yaw_of(to_kid) : yaw_ + (monster.awake ? darting : 0), 14);
    ease.move(gaze_dip_,
              stares          ? std::max(direction_of(to_kid).y, -0.6F)
              : monster.awake ? -0.15F
                              : -0.5F,
              10);

    const bool blinks = !stares && std::fmod(t, 4.3F) > 4.15F;
    const float open = stares || monster.raging ? 1 : monster.action == Action::Recover ? 0.3F : 0.62F;
    ease.move(gaze_.open, !monster.awake || blinks ? 0.05F : open, 24);
    ease.move(gaze_.pupil, warns ? 0.25F : stares ? 0.5F : 1.1F, 14);
    ease.move(gaze_.size, warns ? 1.45F : 1.1F, 24);
    gaze_.eye = sway_.at;
    gaze_.writhe = t * 2.5F;
    gaze_.toward = round_at(gaze_yaw_, 1, gaze_dip_);
    pose_stalk(poses.of[Model::Monster][Head], gaze_, poses.of[Model::Eye]);
    poses.eye = gaze_.eye;
}

void MonsterPuppet::pose(const Moment& moment, Easing ease, Poses& poses) {
    const Percept& seen = moment.seen;
    const MonsterShown& monster = seen.monster;
    const bool playing = seen.status == Status::Play;
    const bool low = squeezes(moment);
    const bool groping = gropes(moment) && !low;
    const Action action = playing ? monster.action : Action::None;
    const bool leaps = action == Action::Crouch || action == Action::Lunge;

    ease.turn(yaw_, yaw_of(raised(faced_by_monster(moment))), 14);
    ease.move(aside_, raised(standing_back(moment)), 9);
    ease.move(pace_, playing && !leaps && !groping ? static_cast<float>(monster.speed) : 0, leaps ? 25 : 8);
    ease.move(glare_, leaps ? 1 : 0, 30);
    ease.move(low_, low ? 1 : 0, 12);
    ease.move(arms_free_, action == Action::None && playing && monster.awake ? 1 : 0, 10);
    const MonsterTuning& tuning = kTuning.monster;
    const auto stride =
        static_cast<float>(monster.speed > tuning.long_stride_above ? tuning.long_stride : tuning.stride);
    gait_.advance(moment, pace_ / stride, EventKind::MonsterStep);

    const Stance walking =
        blended(kStalking, kChasing, std::max(ramp(2.9, 3.5, pace_), monster.stares ? 0.5F : 0));
    Stance wanted = at_work(action, static_cast<float>(monster.action_progress), walking);
    if (!monster.awake || seen.status == Status::Won) wanted = kAsleep;
    if (holds_kid(seen)) wanted = seen.caught_by == Cause::Wardrobe ? kPeeringIn : kSeizing;
    if (groping && !leaps) {
        wanted = kGroping;
        wanted.wrists[1] +=
            vec3(0.3F * std::sin(moment.seconds * 7), 0, 0.15F * std::sin(moment.seconds * 11));
        wanted.grip += 0.2F * std::sin(moment.seconds * 11);
    }
    if (low) wanted = kSqueezing;

    const mat4 root = standing(raised(monster.position) + aside_, yaw_);
    const vec3 hold{0, low || groping ? 0.24F : 1.05F, low || groping ? 1.15F : 0.95F};
    grasp_ = carried(root, hold);
    if (holds_kid(seen)) {
        if (seen.caught_by != Cause::Wardrobe) wanted.wrists.fill(hold + vec3(0.27, 0.1, -0.2));
        wanted.jaw = kSeizing.jaw;
    }
    // The crouch lasts a quarter of a second, so it must be struck at once to be seen.
    const bool sudden = leaps || action == Action::Smash;
    stance_ = blended(stance_, wanted, ease(sudden ? 26 : playing && action == Action::None ? 9 : 14));

    Stance stance = stance_;
    add_motion(moment, stance);
    Pose& pose = poses.of[Model::Monster];
    pose_body(kCreatureBody, stance, root, pose);
    pose_hide(stance.bristle, gait_.swing(0).z * ramp(0, 3, pace_), glare_, pose);
    for (int i = 0; i < 2 * kDigits; ++i) {
        const float flex = 0.08F * std::sin((moment.seconds * 3) + i);
        point_digit(i / kDigits, i % kDigits, claw_at(i / kDigits, i % kDigits, stance.grip + flex, pose),
                    pose);
    }
    poses.monster_face = carried(pose[Head], kCreatureFace);
    pose_eye(moment, ease, poses);
}

}  // namespace candles::view::models
