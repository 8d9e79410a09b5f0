#include "firelight/rules/hunter.hpp"

#include "firelight/rules/stranger.hpp"

namespace firelight {
namespace {

constexpr double kCloseCallGrin = 40;
constexpr double kMortalGrin = 78;

// F-HUNT-2, F-HUNT-4
void arrive(State& state, const Tuning& tuning, Events& events) {
    const HunterTuning& numbers = tuning.hunter;
    Hunter& hunter = state.hunter;
    const double stay = state.random.within(numbers.near) *
                        (1 + (numbers.near_per_trap * state.traps.size())) *
                        factor_if(hunter.carcass, numbers.near_carcass);
    hunter.near = true;
    hunter.has_howled = true;
    hunter.turns_in = to_ticks(stay);
    hunter.grace = state.outside() ? to_ticks(numbers.grace) : 0;
    events.add(EventKind::Howl);
    hear_howl(state, tuning);
}

void leave(Hunter& hunter, double seconds, Events& events) {
    hunter.near = false;
    hunter.turns_in = to_ticks(seconds);
    hunter.grace = 0;
    hunter.ambush = false;
    events.add(EventKind::FallingHowl);
}

// F-HUNT-2
double roll_absence(State& state, const Tuning& tuning) {
    return state.random.within(tuning.hunter.far) * tuning.hunter.far_scale.at(state.threat_hour()) *
           factor_if(state.hunter.carcass, tuning.hunter.far_carcass);
}

// F-HUNT-3, F-HUNT-5, F-HUNT-6
double grin_rate(const State& state, const Tuning& tuning) {
    const HunterTuning& numbers = tuning.hunter;
    const Hunter& hunter = state.hunter;
    if (!state.outside()) return -numbers.fade_indoors;
    if (!hunter.near) return -numbers.fade_outside;
    const double fills_in =
        state.gear[Gear::Charm] ? numbers.grin_with_charm : difficulty_of(state, tuning).grin_time;
    const bool pouncing = hunter.ambush && !reaches(hunter.grin, numbers.ambush_below);
    return kMeterFull / fills_in * factor_if(pouncing, numbers.ambush_speed);
}

// F-HUNT-7
void strike(State& state, const Tuning& tuning, Events& events) {
    if (!state.gear[Gear::Spear]) {
        die(state, events, Death::Hunter);
        return;
    }
    state.gear[Gear::Spear] = false;
    state.hunter.grin = 0;
    state.trip.timer.left = (state.trip.timer.left + 1) / 2;
    earn(state, Achievement::BoneSpear);
    events.add(EventKind::SpearSpent);
    leave(state.hunter, tuning.hunter.speared, events);
}

}  // namespace

void step_out(State& state) {
    state.hunter.grin = 0;
    state.hunter.ambush = state.hunter.near;
}

bool hunter_about_to_kill(const State& state) {
    return state.outside() && state.hunter.near && reaches(state.hunter.grin, kMortalGrin) &&
           !state.gear[Gear::Spear];
}

void hunt(State& state, const Tuning& tuning, Events& events) {
    Hunter& hunter = state.hunter;
    if (hunter.grace > 0) {
        --hunter.grace;
    } else if (hunter.grin > 0 || (hunter.near && state.outside())) {
        hunter.grin = nudged(hunter.grin, per_tick(grin_rate(state, tuning)));
    }
    if (hunter.grin > kCloseCallGrin) note_close_call(state, Peril::Grin, hunter.grin / kMeterFull);
    if (hunter.grin >= kMeterFull) {
        strike(state, tuning, events);
        return;
    }

    // F-HUNT-1
    if (state.threat_hour() < tuning.hunter.from_hour || !core::fall_due(hunter.turns_in)) return;
    if (hunter.near) {
        leave(hunter, roll_absence(state, tuning), events);
    } else {
        arrive(state, tuning, events);
    }
}

}  // namespace firelight
