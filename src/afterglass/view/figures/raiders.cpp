#include <algorithm>

#include "afterglass/view/figures/art/people.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/errands.hpp"
#include "afterglass/view/figures/happenings.hpp"
#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/figures/visitors.hpp"

namespace afterglass::view::figures {
namespace {

constexpr int kMostRaidersShown = 9;
constexpr int kRaidersWhoReach = 1;
constexpr float kRaidersArriveAt = 0.8F;  ///< Of the time from the sighting to the strike.
constexpr float kLastBlows = 0.7F;        ///< Seconds after the strike.
constexpr float kRunningSpeed = 45;
constexpr float kLadenSpeed = 34;
constexpr float kLeaveAfter = 4.5F;

}  // namespace

struct Raiders::Step {
    float x = 0;
    int facing = 1;
    bool moving = true;
    bool laden = false;
};

void Raiders::notice(const Percept& seen) {
    if (seen.raid.stage == RaidStage::Sighted) {
        if (raid_.stage != RaidStage::Sighted) {
            const bool just_now = told(seen, EventKind::RaidSighted) != nullptr;
            sighted_at_ =
                std::min(seen.calendar.tick, just_now ? seen.calendar.tick : seen.raid.strikes_at / 2);
            fallen_ = 0;
        }
        front_ = front_line(seen);
    }
    if (told(seen, EventKind::RaidHeld) != nullptr || told(seen, EventKind::RaidBreached) != nullptr) {
        if (raid_.stage != RaidStage::Sighted) front_ = front_line(seen);
        since_strike_ = 0;
    }
    raid_ = seen.raid;
}

bool Raiders::threaten() const {
    constexpr float kGuardsLinger = 4;
    return raid_.stage == RaidStage::Sighted || since_strike_ < kGuardsLinger;
}

float Raiders::approach(const Sight& sight) const {
    const float tick = static_cast<float>(sight.seen.calendar.tick - sighted_at_) + sight.tick_gone;
    return engine::progress(tick, 0, kRaidersArriveAt * static_cast<float>(raid_.strikes_at - sighted_at_));
}

Siege Raiders::siege(const Sight& sight) const {
    if (raid_.stage == RaidStage::Sighted && approach(sight) < 1) return Siege::None;
    if (raid_.stage == RaidStage::Sighted || since_strike_ < kLastBlows) return Siege::Stormed;
    return raid_.stage == RaidStage::Breached && since_strike_ < 2 * kLeaveAfter ? Siege::Sacked
                                                                                 : Siege::None;
}

float Raiders::post_of(int rank) const {
    const float apart = raid_.raiders > 6 ? 8 : 11;
    return front_ - 14 - (apart * static_cast<float>(rank));
}

Raiders::Step Raiders::step_of(const Sight& sight, int rank) const {
    const float post = post_of(rank);
    if (raid_.stage == RaidStage::Sighted) {
        const float left = (1 - approach(sight)) * (post_of(0) - (kRoadStart + 14));
        return {.x = post - left, .moving = left > 0};
    }
    const float running = since_strike_ - kLastBlows - (0.3F * engine::scatter(rank));
    if (running < 0) return {.x = post, .moving = false};
    if (raid_.stage == RaidStage::Held) return {.x = post - (running * kRunningSpeed), .facing = -1};

    const float store = 98 - (11 * static_cast<float>(rank));
    const float leaving = running - kLeaveAfter;
    if (leaving > 0) return {.x = store - (leaving * kLadenSpeed), .facing = -1, .laden = true};
    const float x = std::min(store, post + (running * kRunningSpeed));
    return {.x = x, .moving = x < store};
}

void Raiders::draw(const Brush& brush, const Sight& sight) const {
    if (raid_.stage == RaidStage::None) return;
    for (int rank = std::min(raid_.raiders, kMostRaidersShown) - 1; rank >= fallen_; --rank) {
        const Step step = step_of(sight, rank);
        const Vec feet{step.x, kRoadRow};
        if (step.x <= kRoadStart || !in_view(brush, feet)) continue;
        const Guise guise = raider_guise(rank);
        const float seconds = sight.seconds + (engine::scatter(rank) * 9);
        const bool strikes = rank < kRaidersWhoReach || step.x > 0;
        Pose pose =
            step.moving
                ? walking(guise, (step.x * static_cast<float>(step.facing)) + static_cast<float>(rank))
            : strikes ? working(guise, seconds * 1.3F)
                      : Pose{.hands = art::kAxe[1 + frame_at(seconds, 3, 2)]};
        const bool torch = rank % 2 == 1;
        if (torch) pose.hands = art::kTorch[frame_at(sight.restless_seconds() + step.x, 9, 3)];
        if (step.laden) pose.burden = art::kBurdens[1];

        const Cel cel = doll(guise, pose);
        cel.edged().draw(out_of_the_trees(brush.paint, step.x), feet, step.facing, dye_of(guise));
        if (!torch) continue;
        const Vec flame = feet + Vec{4 * step.facing, -15};
        cel.draw(out_of_the_trees(brush.glow, step.x), feet, step.facing, kFlameDye);
        if (sight.daylight < 1) brush.add_light({.at = flame, .radius = 16, .strength = 1 - sight.daylight});
        draw_stream(
            brush.paint,
            {.from = flame, .travel = {-3, -12}, .stray = {2, 2}, .count = 5, .color = kIron, .seed = rank},
            sight.restless_seconds());
    }
    if (siege(sight) != Siege::Stormed) return;
    const Motes sparks{.from = {front_ - 7, -8},
                       .area = {1, 2},
                       .stray = {6, 6},
                       .fall = 3,
                       .count = 6,
                       .color = kFlame,
                       .seed = engine::whole(sight.seconds * 2.5F)};
    draw_burst(brush.glow, sparks, engine::fraction(sight.seconds * 2.5F));
}

}  // namespace afterglass::view::figures
