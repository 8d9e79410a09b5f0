#include <cmath>

#include "candles/rules/tuning.hpp"
#include "candles/view/models/kid.hpp"

namespace candles::view::models {
namespace {

constexpr Stance kShivering{.hips{0, 0.41, 0},
                            .chest{0, 0.1, 0},
                            .head{0, 0.05, 0},
                            .wrists{{{0.05, 0.58, 0.14}, {0.05, 0.55, 0.14}}},
                            .hands{{{-1.1, -0.6, 0}, {-1.1, -0.6, 0}}},
                            .ankles{{{0.07, 0.048, 0}, {0.07, 0.048, 0}}},
                            .elbows{1, -0.5, -0.6},
                            .knees{-0.1, 0, 1}};

constexpr Stance kCreeping{.hips{0, 0.37, -0.03},
                           .pelvis{0, 0.2, 0},
                           .chest{0, 0.45, 0},
                           .wrists{{{0.25, 0.53, 0.17}, {0.25, 0.53, 0.17}}},
                           .hands{{{0.4, 0.8, 0}, {0.4, 0.8, 0}}},
                           .ankles{{{0.08, 0.08, -0.02}, {0.08, 0.08, -0.02}}},
                           .feet{0.55, 0.55},
                           .elbows{0.6, -1, -0.6},
                           .knees{0.1, 0, 1}};

constexpr Stance kRunning{.hips{0, 0.39, 0.02},
                          .pelvis{0, 0.2, 0},
                          .chest{0, 0.32, 0},
                          .head{0, -0.05, 0},
                          .wrists{{{0.23, 0.52, 0.08}, {0.23, 0.52, 0.08}}},
                          .ankles{{{0.07, 0.05, -0.04}, {0.07, 0.05, -0.04}}},
                          .elbows{0.5, -0.4, -1},
                          .knees{0, 0, 1},
                          .jaw = 0.4};

constexpr Stance kCrawling{.hips{0, 0.2, -0.2},
                           .pelvis{0, 1.55, 0},
                           .chest{0, 1.75, 0},
                           .head{0, -0.05, 0},
                           .wrists{{{0.17, 0.03, 0.19}, {0.17, 0.03, 0.19}}},
                           .ankles{{{0.08, 0.07, -0.42}, {0.08, 0.07, -0.42}}},
                           .feet{2.3, 2.3},
                           .elbows{0.7, 0, -1},
                           .knees{0, -0.6, 1}};

constexpr Stance kBlowing{.hips{0, 0.44, 0.03},
                          .pelvis{0, 0.25, 0},
                          .chest{0, 0.5, 0},
                          .head{0, -0.2, 0},
                          .wrists{{{0.22, 0.5, -0.06}, {0.22, 0.5, -0.06}}},
                          .hands{{{2.3, 0.5, 0}, {2.3, 0.5, 0}}},
                          .ankles{{{0.07, 0.09, 0.02}, {0.07, 0.15, -0.16}}},
                          .feet{0.7, 1.2},
                          .elbows{1, 0, -1},
                          .knees{0, 0, 1},
                          .jaw = 0.5};

constexpr Stance kHiding{.hips{0, 0.22, -0.14},
                         .pelvis{0, -0.1, 0},
                         .chest{0, 0.35, 0},
                         .head{0, 0.3, 0},
                         .wrists{{{0.05, 0.33, 0.1}, {0.05, 0.3, 0.1}}},
                         .hands{{{-1.4, 0, 0}, {-1.4, 0, 0}}},
                         .ankles{{{0.07, 0.16, 0.1}, {0.07, 0.16, 0.1}}},
                         .elbows{1, 0, 0},
                         .knees{0, 1, 0.3}};

constexpr Stance kSeized{.hips{0, 0.41, 0},
                         .chest{0, -0.3, 0},
                         .head{0, -0.45, 0},
                         .wrists{{{0.25, 0.84, 0.02}, {0.25, 0.84, 0.02}}},
                         .hands{{{0, -1.3, 0}, {0, -1.3, 0}}},
                         .ankles{{{0.1, 0.1, 0}, {0.1, 0.1, 0}}},
                         .feet{0.8, 0.8},
                         .elbows{1, -0.5, 0},
                         .knees{0.2, 0, 1},
                         .jaw = 1.2};

// It ducks before the rules have it crawling, so that its head clears the edge.
bool keeps_low(const Moment& moment) {
    const Kid& kid = moment.seen.kid;
    const auto crawl_at = [&](double ahead) {
        return is_crawl(moment.house.tile_at(kid.position + (kid.velocity * ahead)));
    };
    return kid.crawling || crawl_at(0.14) || crawl_at(-0.08);
}

}  // namespace

Stance KidPuppet::wanted(const Moment& moment, bool low) const {
    const Kid& kid = moment.seen.kid;
    if (low) return kCrawling;
    if (moment.seen.status == Status::Caught) return kSeized;
    if (kid.hidden()) return kHiding;
    if (kid.blowing != kNone && moment.seen.status == Status::Play) {
        // It leans back to fill its lungs, and then blows.
        Stance stance = kBlowing;
        const auto progress = static_cast<float>(moment.seen.candles[kid.blowing].progress);
        stance.chest.y -= 0.85F * (1 - ramp(0.12, 0.22, progress));
        return stance;
    }
    Stance stance =
        blended(blended(kShivering, kCreeping, ramp(0.1, 0.9, pace_)), kRunning, ramp(1.5, 2.8, pace_));
    const float to_monster =
        std::remainder(yaw_of(raised(moment.seen.monster.position - kid.position)) - yaw_, 2 * kPi);
    const float glance = moment.seen.monster.body_shows
                             ? 1.1F * std::sin(to_monster)
                             : 0.7F * std::sin(moment.seconds * 0.9F) * std::sin(moment.seconds * 0.37F);
    stance.head.x = glance * (1 - (0.5F * ramp(1.5, 2.8, pace_)));
    if (kid.toy != kNone) {
        // Carried at the shoulder, ready to throw, where it shows from behind.
        stance.wrists[1] = {0.33, 0.64, 0.02};
        stance.hands[1] = {0.9, -0.8, 0};
    }
    return stance;
}

void KidPuppet::add_motion(const Moment& moment, Stance& stance) const {
    const float struggle = ramp(0, 0.15, since_caught(moment));
    const float moving = std::max(ramp(0, 1, pace_), struggle);
    const float run = ramp(1.5, 2.8, pace_) * (1 - low_);
    for (int side = 0; side < 2; ++side) {
        const vec3 swing = gait_.swing(side) * moving;
        stance.ankles[side] +=
            swing * vec3(0, 0.1F + (0.09F * run) - (0.06F * low_), 0.15F + (0.08F * run) - (0.06F * low_));
        stance.feet[side] += (swing.y - (0.4F * swing.z)) * (0.3F + (0.6F * run));
        const float free = side == 1 ? arms_free_ : 1;
        stance.wrists[side] +=
            gait_.swing(1 - side) * moving * free * vec3(0, 0.05, 0.05F + (0.12F * run) + (0.05F * low_));
    }
    const float sway = gait_.swing(0).z * moving;
    stance.hips.y += (1 - (sway * sway)) * moving * (0.015F + (0.035F * run));
    stance.pelvis += Turn(-0.2, 0, 0.05) * sway;
    stance.chest += Turn(0.1F + (0.2F * run), 0, -0.06) * sway * (1 - low_);

    const auto fear = static_cast<float>(moment.seen.fear);
    const float shiver =
        std::sin(moment.seconds * 43) * (0.012F + (0.03F * fear)) * (moment.reduced_motion ? 0 : 1 - moving);
    stance.chest += Turn(shiver, 0.03F * std::sin(moment.seconds * 3.1F), shiver);
    stance.head.z += shiver;

    // The toy leaves at once, so carrying is the wind-up: this is the whip, the held frame and the recoil.
    const float thrown = ramp(0, 0.08, since_throw_) - ramp(0.2, 0.5, since_throw_);
    stance.wrists[1] = mix(stance.wrists[1], vec3(0.08, 0.62, 0.36), thrown);
    stance.chest += Turn(0.6, 0.3, 0) * thrown;
}

void KidPuppet::pose_clothes(const Moment& moment, Easing ease, const Stance& stance, Pose& pose) {
    // The hem hangs toward the knees, and is pushed out as they part.
    const vec3 knee{0, 0, kKidBody.leg.x};
    const vec3 left = carried(pose[Legs], knee);
    const vec3 right = carried(pose[Legs + 3], knee);
    const vec3 hips = pose[Hips][3];
    const vec3 up = direction_of(hips - ((left + right) * 0.5F)) + vec3(pose[Hips][1]);
    const vec3 ahead = direction_of(cross(vec3(pose[Hips][0]), up));
    const float parted = std::abs(dot(left - right, ahead));
    pose[Hem] = joined(aimed(hips, hips + ahead, up),
                       joined(rolled(0.04F * pace_ * gait_.swing(0).z),
                              scaled({1, 1 - (0.6F * parted), 1.1F + (1.3F * parted)})));

    const vec3 rest = carried(pose[Head], kCapTip + (vec3(0, 0.02, 0.06) * low_));
    tassel_.pull(rest, 13, ease);
    vec3 lag = tassel_.at - rest;
    lag *= 0.16F / (0.14F + length(lag));
    lag.y += 0.03F * pace_ * (1 - low_);
    pose[CapBend] = joined(moved((lag * 0.35F) - vec3(0, 0.06F * low_, 0)), pose[Head]);
    pose[CapTip] = joined(moved(lag), pose[Head]);

    const float blink = ramp(0, 0.07, std::abs(std::fmod(moment.seconds, 3.7F) - 3));
    pose[KidEyes] =
        joined(pose[Head], about(kKidEyes, scaled({1, 0.1F + (0.9F * blink) + (0.15F * stance.jaw), 1})));
    pose[KidMouth] =
        joined(pose[Head], about(kKidMouth, scaled({1 + (0.3F * stance.jaw), 1 + (2.6F * stance.jaw), 1})));
}

void KidPuppet::pose(const Moment& moment, Easing ease, vec3 held, Pose& pose) {
    const Percept& seen = moment.seen;
    const Kid& kid = seen.kid;
    const bool caught = seen.status == Status::Caught;
    const bool low = !kid.hidden() && (caught ? kid.crawling : keeps_low(moment));

    vec3 place = raised(kid.position);
    vec3 facing = raised(kid.facing);
    if (kid.blowing != kNone) facing = raised(moment.house.candles[kid.blowing]) - place;
    if (kid.hidden()) {
        const Wardrobe& wardrobe = moment.house.wardrobes[kid.wardrobe];
        place = raised(centre_of(wardrobe.cell));
        facing = raised(wardrobe.front) - place;
    }
    if (caught && !low)
        facing = seen.caught_by == Cause::Hand ? vec3(0, 0, 1) : raised(seen.monster.position) - place;
    // The rules move it into and out of a wardrobe in one tick.
    if (kid.wardrobe != wardrobe_) aside_ = place_ - place;
    wardrobe_ = kid.wardrobe;
    ease.move(aside_, {}, 14);
    place_ = place + aside_;

    ease.turn(yaw_, yaw_of(facing), 16);
    ease.move(pace_, seen.status == Status::Play ? static_cast<float>(length(kid.velocity)) : 0, 12);
    ease.move(low_, low ? 1 : 0, 18);
    ease.move(arms_free_, kid.toy == kNone || low ? 1 : 0.2F, 12);
    since_throw_ = happened(moment, EventKind::ToyThrown) ? 0 : since_throw_ + moment.elapsed;
    const auto stride = static_cast<float>(kid.running ? kTuning.kid.running_stride : kTuning.kid.stride);
    gait_.advance(moment, caught ? 7 : pace_ / stride, EventKind::KidStep);
    stance_ = blended(stance_, wanted(moment, low), ease(18));

    Stance stance = stance_;
    add_motion(moment, stance);
    const vec3 root = mix(place_, held - vec3(0, stance_.hips.y, 0), ramp(0.08, 0.4, since_caught(moment)));
    pose_body(kKidBody, stance, standing(root, yaw_), pose);
    pose_clothes(moment, ease, stance, pose);
}

}  // namespace candles::view::models
