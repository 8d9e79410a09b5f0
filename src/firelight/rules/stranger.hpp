#pragma once

#include "firelight/rules/common.hpp"

// The stranger, real or false, and her body.
namespace firelight {

[[nodiscard]] inline bool real_stranger_inside(const State& state) {
    return state.stranger.standing == Standing::Inside && !state.stranger.is_false;
}
[[nodiscard]] inline bool false_stranger_inside(const State& state) {
    return state.stranger.standing == Standing::Inside && state.stranger.is_false;
}
/// F-STR-8: whether what the open lesson warns of has already begun.
[[nodiscard]] bool lesson_is_late(const State& state, const Tuning& tuning);

void welcome_stranger(State& state, const Tuning& tuning);
void face_another_night(State& state, const Tuning& tuning);
void grieve_for_fire(State& state, const Tuning& tuning, Events& events);
void hear_howl(State& state, const Tuning& tuning);

// Each of these answers her dialogue.
void feed_cooked(State& state, const Tuning& tuning, Events& events);
void feed_raw(State& state, Events& events);
void send_away(State& state, const Tuning& tuning, Events& events);
void decline(State& state, Events& events);
void drag_body(State& state, const Tuning& tuning, Events& events);
void leave_body(State& state, const Tuning& tuning, Events& events);
void watch_body(State& state, const Tuning& tuning, Events& events);

void stir_body(State& state, const Tuning& tuning, Events& events);
void keep_company(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
