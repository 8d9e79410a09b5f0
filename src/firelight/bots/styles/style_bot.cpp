#include "firelight/bots/styles/style_bot.hpp"

#include "firelight/bots/styles/chores.hpp"
#include "firelight/bots/styles/later_nights.hpp"
#include "firelight/bots/wishes.hpp"

namespace firelight::styles {
namespace {

using enum Command;

/// A share of a pull or a lift that never comes.
constexpr double kTooLate = 2;

Command feed(const Percept& seen, const StrangerHabits& habits) {
    return first_possible(seen, {{FeedCooked}, {FeedRaw, habits.feeds_raw}}).value_or(Decline);
}

}  // namespace

StyleBot::StyleBot(const Habits& habits, std::uint64_t seed)
    : habits_(habits), random_(core::Random::seeded(core::mix(seed, core::hash_bytes("style")))) {}

void StyleBot::hear(const Event& event, Ticks /*tick*/) {
    switch (event.kind) {
        case EventKind::Howl: heard_howl_ = true; break;
        case EventKind::FallingHowl:
        case EventKind::DayBroke: heard_howl_ = false; break;
        case EventKind::WentOut: watching_grin_ = random_.chance(habits_.hunter.watches_grin); break;
        case EventKind::LessonGiven:
            if (habits_.learns) learn(habits_, event.amount);
            break;
        default: break;
    }
}

std::optional<Command> StyleBot::decide(const Percept& seen) {
    if (seen.phase == Phase::Day) return plan_day(seen, habits_);
    notice(seen);
    if (seen.body.doze.running()) return std::nullopt;
    if (seen.talking()) return answer(seen);
    if (seen.outside()) return first_possible(seen, {{RunBack, should_run_back(seen)}});
    if (const auto reflex = stay_alive(seen)) return reflex;
    if (const auto chore = keep_house(seen, habits_)) return chore;
    // Even one who ignores the howls lets the grin fade before going out again.
    const bool shaken = !habits_.hunter.heeds_howls && seen.treeline.grin > 0;
    return fears_hunter(seen) || shaken ? std::nullopt : plan_trip(seen, habits_);
}

bool StyleBot::fears_hunter(const Percept& seen) const {
    return habits_.hunter.heeds_howls && (seen.treeline.clarity < 1 ? heard_howl_ : seen.treeline.eyes);
}

// Each threat draws one delay as it appears.
void StyleBot::notice(const Percept& seen) {
    if (!fears_hunter(seen)) {
        runs_at_.reset();
    } else if (!runs_at_) {
        // The wait for this turn has already taken part of the delay.
        runs_at_ = seen.time + core::to_ticks(random_.within(habits_.hunter.runs_after)) - kBotPeriod;
    }
    const auto await = [&](bool threatened, const Reflex& reflex, std::optional<double>& share) {
        if (!threatened) {
            share.reset();
        } else if (!share) {
            share = random_.chance(reflex.chance) ? random_.within(reflex.after) : kTooLate;
        }
    };
    await(seen.window.phase == WindowPhase::Pull, habits_.burn, burns_at_);
    await(seen.hatch.phase == HatchPhase::Lift, habits_.slam, slams_at_);
}

Command StyleBot::answer(const Percept& seen) {
    switch (seen.dialogue.talk) {
        case Talk::Knock:
            if (habits_.seasoned && is_bloody(seen.sky)) return answer_under_blood_moon(seen);
            return trusts_caller(seen) && seen.offers(Open) ? Open : KeepShut;
        case Talk::Plea: return answer_plea(seen);
        case Talk::Demand: return habits_.stranger.dismisses_false ? SendAway : feed(seen, habits_.stranger);
        case Talk::Body: return answer_body(seen);
        case Talk::Lesson:
        case Talk::Story: return Listen;
        default: return habits_.seasoned ? deal(seen) : Dismiss;
    }
}

bool StyleBot::trusts_caller(const Percept& seen) {
    const DoorHabits& habits = habits_.door;
    const bool her_voice = seen.dialogue.who == Person::Stranger;
    const bool her_again = her_voice && (heard_stranger_ || seen.night > 1);
    heard_stranger_ = heard_stranger_ || her_voice;

    if (!habits.heeds_footsteps) return random_.chance(habits.opens);
    if (her_again) return false;
    if (habits.counts_feet && seen.door.lantern_lit) return seen.door.feet == 2;
    const bool walked =
        seen.door.approach == Approach::Footsteps || seen.door.approach == Approach::Footprints;
    return walked != random_.chance(habits.misreads);
}

Command StyleBot::answer_plea(const Percept& seen) {
    const StrangerHabits& habits = habits_.stranger;
    const bool willing = seen.dialogue.line >= habits.from_plea && random_.chance(habits.feeds);
    return willing ? feed(seen, habits) : Decline;
}

Command StyleBot::answer_body(const Percept& seen) {
    if (!random_.chance(habits_.stranger.drags_body)) return LeaveBody;
    return habits_.hunter.heeds_howls && seen.can(WatchBody) ? WatchBody : DragBody;
}

bool StyleBot::should_run_back(const Percept& seen) const {
    return (runs_at_ && seen.time >= *runs_at_) ||
           (watching_grin_ && seen.treeline.grin > habits_.hunter.runs_at_grin) ||
           (seen.trip.errand == Errand::Shed && needed_inside(seen));
}

std::optional<Command> StyleBot::stay_alive(const Percept& seen) const {
    if (burns_at_ && seen.window.timer.progress() >= *burns_at_ && seen.can(Burn)) return Burn;
    if (slams_at_ && seen.hatch.timer.progress() >= *slams_at_ && seen.can(Slam)) return Slam;
    if (seen.stranger.pose != Pose::Corpse) return std::nullopt;
    // A watched body is dragged out when the hunter leaves, or else at the last moment.
    return first_possible(seen, {{DragBody, !fears_hunter(seen) || seen.stranger.rising.left <= kBotPeriod}});
}

}  // namespace firelight::styles
