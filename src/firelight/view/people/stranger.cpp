#include "firelight/view/people/stranger.hpp"

#include "firelight/view/people/art/stranger.hpp"
#include "firelight/view/people/corpse.hpp"
#include "firelight/view/people/seated.hpp"

namespace firelight::view {
namespace {

constexpr Joints kJoints{
    .chest = 19, .waist = 23, .hem = 36, .leg = art::kStrangerLeg, .leg_gap = 2, .stride = 4};

// In shares of her walk (F-STR-2): she waits on the doorstep, crosses the room, then sinks down.
constexpr Walk kWalkIn{kDoorstep, kStrangerSeat, 0.18F, 0.9F};
constexpr int kDeepestCrouch = 8;
constexpr float kRisingSeconds = 0.3F;

void draw_standing(Frame& frame, const Sight& sight, Footing footing, float crouch, bool red_eyed,
                   Side side) {
    // The false one backs out of the room, and watches you all the way.
    if (red_eyed) footing.leaving = false;
    const auto canvas = canvas_at(frame, footing.at, side);
    if (!canvas) return;

    Bearing bearing{.crouch = nearest(crouch * kDeepestCrouch), .glides = red_eyed};
    if (!red_eyed) bearing.stoop = 0.09F + 0.04F * wobble(sight.moment.seconds * 3, 21) + 0.1F * crouch;
    const Figure figure = standing_figure(Person::Stranger);
    const Vec eyes = draw_on_foot(*canvas, figure, kJoints, footing, bearing) + figure.eyes;
    const bool behind_door = side == Side::Outside && eyes.x > kDoorway.centre().x;
    if (red_eyed && !behind_door) draw_red_eyes(frame, eyes);
}

void draw_entering(Frame& frame, const Sight& sight, Side side) {
    const StrangerSeen& stranger = sight.percept.stranger;
    const float share = sight.through(stranger.walk);
    draw_standing(frame, sight, kWalkIn.after(share), ease(progress(share, kWalkIn.end, 1)),
                  stranger.red_eyed, side);
}

void draw_sent_away(Frame& frame, const Sight& sight, Side side) {
    const auto& left = sight.memory.last(EventKind::Left);
    if (!left || left->event.who != Person::Stranger) return;
    const float seconds = sight.since(EventKind::Left);
    const float crouch = 1 - ease(progress(seconds, 0, kRisingSeconds));
    if (const auto footing = walk_out(kStrangerSeat, kRisingSeconds, seconds))
        draw_standing(frame, sight, *footing, crouch, left->event.amount != 0, side);
}

}  // namespace

void draw_stranger(Frame& frame, const Sight& sight, const Stage& stage, Side side) {
    const Pose pose = sight.percept.stranger.pose;
    if (pose == Pose::Entering) draw_entering(frame, sight, side);
    if (pose == Pose::Absent) draw_sent_away(frame, sight, side);
    if (side == Side::Outside) return;
    if (pose == Pose::Seated) draw_seated(frame, sight, stage);
    if (pose == Pose::Corpse) draw_corpse(frame, sight);
    if (sight.percept.trip.errand == Errand::Drag) draw_dragged_corpse(frame, sight);
}

}  // namespace firelight::view
