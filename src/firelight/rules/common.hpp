#pragma once

#include "core/maths.hpp"
#include "firelight/rules/rules.hpp"

// What every topic of the rules needs.
namespace firelight {

using core::factor_if;
using core::per_tick;
using core::to_ticks;

[[nodiscard]] inline const DifficultyTuning& difficulty_of(const State& state, const Tuning& tuning) {
    return tuning.difficulties[state.difficulty];
}

[[nodiscard]] inline bool wintry(const State& state) { return is_wintry(state.sky()); }

/// F-WAKE-1
[[nodiscard]] inline const Weariness& weariness_of(const State& state, const Tuning& tuning) {
    return tuning.later.wake.days[static_cast<std::size_t>(state.later.sleeplessness.days_awake)];
}

/// F-WAKE-3: from two days awake.
[[nodiscard]] inline bool seeing_things(const State& state) {
    return state.later.sleeplessness.days_awake >= 2;
}

[[nodiscard]] inline Ticks draw_wait(State& state, Span seconds) {
    return to_ticks(state.random.within(seconds));
}

[[nodiscard]] inline int roll(State& state, Dice dice) { return state.random.between(dice.low, dice.high); }

template <class Lot, int kCapacity>
[[nodiscard]] Lot draw(State& state, const FixedList<Lot, kCapacity>& lots) {
    return lots[state.random.between(0, lots.size() - 1)];
}

[[nodiscard]] constexpr Refusal refuse_if(bool lacking, Refusal refusal) {
    return lacking ? refusal : Refusal::None;
}
[[nodiscard]] constexpr Refusal offered_if(bool offered) { return refuse_if(!offered, Refusal::NotOffered); }

/// P-ACH-1
inline void earn(State& state, Achievement achievement, bool deserved = true) {
    if (deserved) state.earned[achievement] = true;
}

/// A wait that is set in a step, and first counted later in that same step.
[[nodiscard]] constexpr Ticks from_this_step(Ticks wait) { return wait + 1; }

/// Whether a meter has come to a mark. Sixty sixtieths may add up to a hair under one.
[[nodiscard]] constexpr bool reaches(double meter, double mark) {
    constexpr double kHair = 1e-9;
    return meter >= mark - kHair;
}

/// A meter after a change, kept between empty and full.
[[nodiscard]] constexpr double nudged(double meter, double change) {
    const double moved = meter + change;
    if (moved < 0) return 0;
    if (reaches(moved, kMeterFull)) [[unlikely]]
        return kMeterFull;
    return moved;
}

inline void die(State& state, Events& events, Demise demise) {
    demise.outside = state.outside();
    state.demise = demise;
    state.phase = Phase::Dead;
    state.dialogue = {};
    earn(state, achievement_for(demise.cause));
    events.add(EventKind::Died, static_cast<int>(demise.cause));
}

inline void die(State& state, Events& events, Death cause) { die(state, events, Demise{.cause = cause}); }

inline void open_dialogue(State& state, Talk talk, int line = 0) {
    state.dialogue = {.talk = talk, .line = line, .opened = state.tick};
}

/// F-RECAP-2: each peril keeps its closest call.
inline void note_close_call(State& state, Peril peril, double closeness, Ticks to_spare = 0) {
    constexpr double kClosest = 0.99;
    const double capped = closeness < kClosest ? closeness : kClosest;
    CloseCall& call = state.recap.close_calls[peril];
    if (capped > call.closeness) call = {.closeness = capped, .to_spare = to_spare};
}

}  // namespace firelight
