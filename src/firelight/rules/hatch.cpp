#include "firelight/rules/hatch.hpp"

#include <utility>

#include "firelight/rules/stores.hpp"

namespace firelight {
namespace {

constexpr Ticks kMortalLift = to_ticks(1.6);

void enter(Hatch& hatch, HatchPhase phase, double seconds) {
    hatch.phase = phase;
    hatch.timer = Timer::of(seconds);
}

void lie_still(State& state, const Tuning& tuning) {
    const HatchTuning& numbers = tuning.later.hatch;
    Hatch& hatch = state.later.hatch;
    double gap = state.random.within(numbers.gap) * numbers.gap_scale.at(state.threat_hour());
    if (hatch.phase == HatchPhase::Robbing || hatch.phase == HatchPhase::Taking) {
        gap *= numbers.sated_gap;
    } else if (seeing_things(state)) {  // F-WAKE-5
        gap /= tuning.later.wake.hatch_gap_divisor;
    }
    hatch.phantom = false;
    enter(hatch, HatchPhase::Idle, gap);
}

int meat_held(const Stores& stores) { return stores.raw.size() + stores.cooked.size() + stores.cured; }

// F-HATCH-2
void get_through(State& state, const Tuning& tuning, Events& events) {
    const HatchTuning& numbers = tuning.later.hatch;
    Hatch& hatch = state.later.hatch;
    const auto foil = [&](EventKind by) {
        enter(hatch, HatchPhase::Foiled, numbers.foiled);
        events.add(by);
    };
    if (hatch.phantom) {
        foil(EventKind::HatchSank);
    } else if (std::exchange(state.gear[Gear::SaltRing], false)) {
        foil(EventKind::RingSpent);
    } else if (std::exchange(state.gear[Gear::Beam], false)) {
        foil(EventKind::BeamBroke);
    } else if (const int half = (meat_held(state.stores) + 1) / 2; half > 0) {
        pay(state.stores, {.meat = half});
        enter(hatch, HatchPhase::Robbing, numbers.robbing);
        events.add(EventKind::MeatTaken, half);
    } else if (state.stranger.standing == Standing::Inside) {
        state.stranger.standing = Standing::Taken;
        enter(hatch, HatchPhase::Taking, numbers.taking);
        events.add(EventKind::StrangerTaken, state.stranger.is_false ? 1 : 0);
    } else {
        die(state, events, state.outside() ? Death::CellarAway : Death::Cellar);
    }
}

}  // namespace

// F-HATCH-1
void slam(State& state, const Tuning& tuning, Events& events) {
    Hatch& hatch = state.later.hatch;
    if (!hatch.phantom) note_close_call(state, Peril::Hatch, hatch.timer.progress(), hatch.timer.left);
    enter(hatch, HatchPhase::Slammed, tuning.later.hatch.slammed);
    events.add(EventKind::HatchSlammed);
}

bool hatch_about_to_kill(const State& state) {
    const Hatch& hatch = state.later.hatch;
    return hatch.phase == HatchPhase::Lift && !hatch.phantom && hatch.timer.left <= kMortalLift &&
           state.time + hatch.timer.left < kNightLength && !state.gear[Gear::SaltRing] &&
           !state.gear[Gear::Beam] && meat_held(state.stores) == 0 &&
           state.stranger.standing != Standing::Inside;
}

// F-HATCH-0
void work_hatch(State& state, const Tuning& tuning, Events& events) {
    Hatch& hatch = state.later.hatch;
    if (hatch.phase == HatchPhase::Inert) return;
    if (hatch.phase == HatchPhase::Idle && state.clock_hour() == 0 && state.night < kNightsInRun) return;
    if (!core::fall_due(hatch.timer.left)) return;

    const HatchTuning& numbers = tuning.later.hatch;
    switch (hatch.phase) {
        case HatchPhase::Idle:
            hatch.phantom = seeing_things(state) && state.random.chance(tuning.later.wake.phantom_hatch);
            enter(hatch, HatchPhase::Creak, numbers.creak);
            events.add(EventKind::HatchCreaked);
            break;
        case HatchPhase::Creak:
            enter(hatch, HatchPhase::Lift,
                  numbers.lift.at(state.threat_hour()) * difficulty_of(state, tuning).quick);
            events.add(EventKind::HatchLifted);
            break;
        case HatchPhase::Lift: get_through(state, tuning, events); break;
        default: lie_still(state, tuning);
    }
}

}  // namespace firelight
