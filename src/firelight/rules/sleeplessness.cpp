#include "firelight/rules/sleeplessness.hpp"

#include <algorithm>

#include "firelight/rules/callers.hpp"
#include "firelight/rules/window.hpp"

namespace firelight {
namespace {

bool at_wits_end(const State& state) { return state.later.sleeplessness.days_awake == kMostDaysAwake; }

// F-WAKE-2
void nod_off(State& state, const Tuning& tuning, Events& events) {
    Sleeplessness& mind = state.later.sleeplessness;
    if (!core::fall_due(mind.dozes_in) || state.outside() || state.later.goblins.guest.running()) return;
    const Weariness& weariness = weariness_of(state, tuning);
    mind.doze = Timer::of(state.random.within(weariness.doze));
    mind.dozes_in = draw_wait(state, weariness.doze_gap);
    events.add(EventKind::Dozed);
}

// F-WAKE-6
void hear_false_howl(State& state, const Tuning& tuning, Events& events) {
    events.add(EventKind::Howl);
    if (at_wits_end(state))
        state.later.sleeplessness.false_eyes = draw_wait(state, tuning.later.wake.howl_eyes);
}

// F-WAKE-3
void imagine(State& state, const Tuning& tuning, Events& events) {
    const WakeTuning& numbers = tuning.later.wake;
    const double lot = state.random.unit();
    if (lot < numbers.knock && !state.outside() && !state.door.caller) {
        send_phantom(state, tuning, events);
    } else if (lot < numbers.knock + numbers.howl) {
        hear_false_howl(state, tuning, events);
    } else if (lot < numbers.knock + numbers.howl + numbers.woman &&
               state.window.phase == WindowPhase::Idle &&
               state.window.timer.left > to_ticks(numbers.woman_needs)) {
        raise_phantom(state, tuning, events);
    } else {
        events.add(EventKind::Whispered);
    }
}

// F-WAKE-6
void rave(State& state, const Tuning& tuning, Events& events) {
    const WakeTuning& numbers = tuning.later.wake;
    Sleeplessness& mind = state.later.sleeplessness;
    if (core::fall_due(mind.howls_in)) {
        mind.howls_in = draw_wait(state, numbers.howl_gap);
        hear_false_howl(state, tuning, events);
    }
    if (state.outside()) {
        mind.false_grin = 0;
        return;
    }
    if (state.random.chance(per_tick(numbers.eyes))) {
        mind.false_eyes = std::max(mind.false_eyes, draw_wait(state, numbers.eyes_last));
    }
    if (state.random.chance(per_tick(numbers.grin))) mind.false_grin = draw_wait(state, numbers.grin_lasts);
}

}  // namespace

void begin_weary_night(State& state, const Tuning& tuning) {
    Sleeplessness& mind = state.later.sleeplessness;
    if (mind.days_awake > 0) mind.dozes_in = draw_wait(state, weariness_of(state, tuning).doze_gap);
    if (seeing_things(state)) mind.illusion_in = draw_wait(state, tuning.later.wake.first_illusion);
    if (at_wits_end(state)) mind.howls_in = draw_wait(state, tuning.later.wake.howl_gap);
}

void grow_weary(State& state, const Tuning& tuning, Events& events) {
    Sleeplessness& mind = state.later.sleeplessness;
    if (mind.days_awake == 0) return;
    nod_off(state, tuning, events);
    if (!seeing_things(state)) return;

    mind.false_eyes = std::max(0, mind.false_eyes - 1);
    mind.false_grin = std::max(0, mind.false_grin - 1);
    const Weariness& weariness = weariness_of(state, tuning);
    if (core::fall_due(mind.illusion_in)) {
        mind.illusion_in = draw_wait(state, weariness.illusion_gap);
        imagine(state, tuning, events);
    }
    if (at_wits_end(state)) rave(state, tuning, events);
    if (state.random.chance(per_tick(weariness.whispers))) events.add(EventKind::Whispered);
}

}  // namespace firelight
