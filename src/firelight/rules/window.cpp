#include "firelight/rules/window.hpp"

#include <algorithm>

namespace firelight {
namespace {

constexpr Ticks kMortalClimb = to_ticks(1.6);

void enter(Window& window, WindowPhase phase, double seconds) {
    window.phase = phase;
    window.timer = Timer::of(seconds);
    window.burned = false;
}

int hours_haunting(const State& state, const Tuning& tuning) {
    return state.threat_hour() - tuning.window.from_hour;
}

void go_idle(State& state, const Tuning& tuning) {
    const double scale = tuning.window.idle_scale.at(hours_haunting(state, tuning));
    enter(state.window, WindowPhase::Idle, state.random.within(tuning.window.idle) * scale);
}

void grip_board(Window& window, double seconds, Events& events) {
    enter(window, WindowPhase::Pull, seconds);
    events.add(EventKind::BoardGripped);
}

// F-WIN-2
void end_warning(State& state, const Tuning& tuning, Events& events) {
    if (state.window.boards > 0) {
        const double pull = tuning.window.pull.at(hours_haunting(state, tuning));
        grip_board(state.window, pull * difficulty_of(state, tuning).quick, events);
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
        const int logs = std::min(state.stores.pile, tuning.window.toll);
        state.stores.pile -= logs;
        events.add(EventKind::LogsStolen, logs);
    }
}

void end_phase(State& state, const Tuning& tuning, Events& events) {
    switch (state.window.phase) {
        case WindowPhase::Idle:
            enter(state.window, WindowPhase::Warn, tuning.window.warn);
            events.add(EventKind::WindowScraped);
            break;
        case WindowPhase::Warn: end_warning(state, tuning, events); break;
        case WindowPhase::Pull:
            if (!repelled_by_salt(state, tuning, events)) tear_board(state, tuning, events);
            break;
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
    if (state.window.phase == WindowPhase::Climb) grip_board(state.window, tuning.window.late_pull, events);
}

// F-WIN-3
void burn_her(State& state, const Tuning& tuning, Events& events) {
    Window& window = state.window;
    note_close_call(state, Peril::Window, window.timer.progress(), window.timer.left);
    ++state.recap.deeds[Deed::Burns];
    enter(window, WindowPhase::Retreat, tuning.window.retreat);
    window.burned = true;
    events.add(EventKind::WomanBurned);
}

bool woman_about_to_kill(const State& state, const Tuning& tuning) {
    const Ticks left = state.window.timer.left;
    return state.window.phase == WindowPhase::Climb && left <= kMortalClimb &&
           state.time + left < kNightLength && !state.gear[Gear::SillSalt] &&
           state.stores.pile < tuning.window.toll;
}

void haunt_window(State& state, const Tuning& tuning, Events& events) {
    if (state.window.phase == WindowPhase::Idle && hours_haunting(state, tuning) < 0) return;
    const bool ended = state.window.timer.runs_out();
    work(state, tuning, events);
    if (ended) end_phase(state, tuning, events);
}

}  // namespace firelight
