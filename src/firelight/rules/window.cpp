#include "firelight/rules/window.hpp"

#include <algorithm>

#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

constexpr Ticks kMortalClimb = to_ticks(1.6);
// P-ACH-1
constexpr Ticks kAHair = to_ticks(0.5);
constexpr int kManyBurns = 5;

void enter(Window& window, WindowPhase phase, double seconds) {
    window.phase = phase;
    window.timer = Timer::of(seconds);
    window.burned = false;
}

int hours_haunting(const State& state, const Tuning& tuning) {
    return state.threat_hour() - tuning.window.from_hour;
}

void go_idle(State& state, const Tuning& tuning) {
    state.window.nails_held = false;
    const double scale = tuning.window.idle_scale.at(hours_haunting(state, tuning));
    enter(state.window, WindowPhase::Idle, state.random.within(tuning.window.idle) * scale);
}

void grip_board(Window& window, double seconds, Events& events) {
    enter(window, WindowPhase::Pull, seconds);
    events.add(EventKind::BoardGripped);
}

// F-WIN-2
double pull_time(const State& state, const Tuning& tuning) {
    const BlizzardTuning& blizzard = tuning.later.blizzard;
    return tuning.window.pull.at(hours_haunting(state, tuning)) * difficulty_of(state, tuning).quick *
           factor_if(wintry(state), blizzard.pull) *
           factor_if(state.later.cold.curtains_shut, blizzard.pull_curtained);
}

// F-WAKE-4
void vanish(State& state, const Tuning& tuning, bool burned, Events& events) {
    Window& window = state.window;
    const Ticks wait = std::max(window.real_visit_in, to_ticks(tuning.later.wake.woman_leaves));
    window = {.timer = {.left = wait, .length = wait},
              .glass_broken = window.glass_broken,
              .boards = window.boards};
    events.add(EventKind::WomanVanished, burned ? 1 : 0);
}

void end_warning(State& state, const Tuning& tuning, Events& events) {
    if (state.window.boards > 0) {
        grip_board(state.window, pull_time(state, tuning), events);
        return;
    }
    enter(state.window, WindowPhase::Climb, tuning.window.climb);
    events.add(EventKind::SillGripped);
}

void tear_board(State& state, const Tuning& tuning, Events& events) {
    Window& window = state.window;
    --window.boards;
    ++state.recap.deeds[Deed::BoardsLost];
    events.add(EventKind::BoardTorn, window.boards);
    if (window.boards > 0) {
        enter(window, WindowPhase::Tear, tuning.window.tear_per_board);
    } else {
        go_idle(state, tuning);
    }
}

// F-WIN-4, F-WIN-6
bool repelled_by_salt(State& state, const Tuning& tuning, Events& events) {
    if (!state.gear[Gear::SillSalt]) return false;
    state.gear[Gear::SillSalt] = false;
    enter(state.window, WindowPhase::Retreat, tuning.window.retreat);
    events.add(EventKind::SillSaltSpent);
    return true;
}

// F-WIN-4
void end_pull(State& state, const Tuning& tuning, Events& events) {
    if (state.gear[Gear::Nails] && !state.window.nails_held) {
        state.window.nails_held = true;
        enter(state.window, WindowPhase::Pull, pull_time(state, tuning));
        events.add(EventKind::NailsHeld);
    } else if (!repelled_by_salt(state, tuning, events)) {
        tear_board(state, tuning, events);
    }
}

// F-WIN-6
void climb_in(State& state, const Tuning& tuning, Events& events) {
    if (state.stores.pile < tuning.window.toll) {
        die(state, events, state.outside() ? Death::HandAway : Death::Hand);
        return;
    }
    enter(state.window, WindowPhase::Steal, tuning.window.steal);
    events.add(EventKind::PileGripped);
}

// What happens part of the way through a phase.
void work(State& state, const Tuning& tuning, Events& events) {
    Window& window = state.window;
    const Ticks elapsed = window.timer.elapsed();
    if (window.phase == WindowPhase::Warn && !window.glass_broken &&
        elapsed >= to_ticks(tuning.window.glass_breaks)) {
        window.glass_broken = true;  // F-WIN-1
        events.add(EventKind::GlassBroke);
    }
    if (window.phase == WindowPhase::Steal && elapsed == to_ticks(tuning.window.logs_go)) {
        events.add(EventKind::LogsStolen, lose_logs(state, tuning.window.toll));
    }
}

void end_phase(State& state, const Tuning& tuning, Events& events) {
    switch (state.window.phase) {
        case WindowPhase::Idle:
            enter(state.window, WindowPhase::Warn, tuning.window.warn);
            events.add(EventKind::WindowScraped);
            break;
        case WindowPhase::Warn: end_warning(state, tuning, events); break;
        case WindowPhase::Pull: end_pull(state, tuning, events); break;
        case WindowPhase::Tear: tear_board(state, tuning, events); break;
        case WindowPhase::Climb:
            if (!repelled_by_salt(state, tuning, events)) climb_in(state, tuning, events);
            break;
        default: go_idle(state, tuning);
    }
}

}  // namespace

// F-WIN-5
void board_up(State& state, const Tuning& tuning, Events& events) {
    state.window.boards = kMostBoards;
    if (state.window.phase != WindowPhase::Climb) return;
    grip_board(state.window, tuning.window.late_pull * factor_if(wintry(state), tuning.later.blizzard.pull),
               events);
}

// F-WIN-3
void burn_her(State& state, const Tuning& tuning, Events& events) {
    Window& window = state.window;
    if (window.phantom) {
        vanish(state, tuning, true, events);
        return;
    }
    note_close_call(state, Peril::Window, window.timer.progress(), window.timer.left);
    earn(state, Achievement::ByAHair, window.timer.left < kAHair);
    earn(state, Achievement::BurnedFive, ++state.recap.deeds[Deed::Burns] >= kManyBurns);
    enter(window, WindowPhase::Retreat, tuning.window.retreat);
    window.burned = true;
    events.add(EventKind::WomanBurned);
}

void drive_off(State& state, const Tuning& tuning, Events& events) {
    if (state.window.phantom) {
        vanish(state, tuning, false, events);
    } else {
        enter(state.window, WindowPhase::Retreat, tuning.window.retreat);
    }
}

void raise_phantom(State& state, const Tuning& tuning, Events& events) {
    state.window.phantom = true;
    state.window.real_visit_in = state.window.timer.left;
    end_phase(state, tuning, events);
}

bool woman_about_to_kill(const State& state, const Tuning& tuning) {
    const Ticks left = state.window.timer.left;
    return state.window.phase == WindowPhase::Climb && !state.window.phantom && left <= kMortalClimb &&
           state.time + left < kNightLength && !state.gear[Gear::SillSalt] &&
           state.stores.pile < tuning.window.toll;
}

void haunt_window(State& state, const Tuning& tuning, Events& events) {
    if (state.window.phase == WindowPhase::Idle && hours_haunting(state, tuning) < 0) return;
    const bool ended = state.window.timer.runs_out();
    if (!state.window.phantom) work(state, tuning, events);
    if (!ended) return;
    if (state.window.phantom && state.window.phase != WindowPhase::Warn) {
        vanish(state, tuning, false, events);
    } else {
        end_phase(state, tuning, events);
    }
}

}  // namespace firelight
