#include "firelight/rules/stranger.hpp"

#include <algorithm>

#include "firelight/rules/cold.hpp"
#include "firelight/rules/trips.hpp"

namespace firelight {
namespace {

constexpr int kFullStrength = 100;
// F-STR-10
constexpr int kFadingBelow = 35;
constexpr int kGlowingFrom = 60;

// F-FALSE-1
constexpr int kSharperFromHour = 4;
constexpr int kMenacingFromHour = 6;

// F-STR-6
void perish(State& state, Events& events) {
    state.stranger.standing = Standing::Dead;
    state.stranger.corpse = Corpse::Fresh;
    open_dialogue(state, Talk::Body);
    events.add(EventKind::StrangerDied);
}

// F-STR-3
void waste_away(State& state, const Tuning& tuning, Events& events) {
    Stranger& stranger = state.stranger;
    if (state.sky() == Sky::Swarm) return;
    stranger.hunger = nudged(stranger.hunger, per_tick(kMeterFull / tuning.stranger.starves_in));
    if (stranger.hunger >= kMeterFull) {
        perish(state, events);
    } else if (stranger.pleas < kPleas &&
               reaches(stranger.hunger, tuning.stranger.pleas[static_cast<std::size_t>(stranger.pleas)])) {
        ++stranger.pleas;
        open_dialogue(state, Talk::Plea, stranger.pleas);
        events.add(EventKind::Pleaded, stranger.pleas);
    }
}

// F-STR-8: a lesson that falls due with a plea waits for it.
void teach(State& state, const Tuning& tuning, Events& events) {
    Stranger& stranger = state.stranger;
    if (stranger.lessons == kLessons) return;
    if (state.threat_hour() < tuning.stranger.lesson_hours[static_cast<std::size_t>(stranger.lessons)])
        return;
    if (!core::fall_due(stranger.speaks_in) || state.talking()) return;
    ++stranger.lessons;
    stranger.speaks_in = to_ticks(tuning.stranger.lesson_gap);
    open_dialogue(state, Talk::Lesson, stranger.lessons);
    events.add(EventKind::LessonGiven, stranger.lessons);
}

// F-STR-9, F-STR-10: what is due while the player is out is said on their return.
void confide(State& state, const Tuning& tuning, Events& events) {
    if (state.night == 1) return;
    Stranger& stranger = state.stranger;
    const LaterDuskTuning& dusk = tuning.later.dusk;
    if (state.night >= kFirstBlizzard && !stranger.showed_strength &&
        state.time >= to_ticks(dusk.shows_strength)) {
        stranger.showed_strength = true;
        events.add(EventKind::StrengthShown,
                   (stranger.strength >= kFadingBelow ? 1 : 0) + (stranger.strength >= kGlowingFrom ? 1 : 0));
    }
    if (stranger.told_story || state.talking() ||
        state.time < to_ticks(dusk.stories[static_cast<std::size_t>(state.night - 2)]))
        return;
    stranger.told_story = true;
    open_dialogue(state, Talk::Story, state.night);
    events.add(EventKind::StoryTold, state.night);
}

// F-FALSE-1
void demand(State& state, const Tuning& tuning, Events& events) {
    if (!core::fall_due(state.stranger.speaks_in)) return;
    const StrangerTuning& numbers = tuning.stranger;
    const int hour = state.threat_hour();
    const double gap = std::max(numbers.least_demand_gap, numbers.demand_gap.at(hour));
    state.stranger.speaks_in = to_ticks(gap * state.random.within(numbers.demand_scale));

    const int menace = 1 + (hour >= kSharperFromHour ? 1 : 0) + (hour >= kMenacingFromHour ? 1 : 0);
    open_dialogue(state, Talk::Demand, menace);
    events.add(EventKind::Demanded, menace);
}

void wait_for_body(State& state, Corpse corpse, double seconds) {
    state.dialogue = {};
    state.stranger.corpse = corpse;
    state.stranger.rising = Timer::of(seconds);
}

}  // namespace

bool lesson_is_late(const State& state, const Tuning& tuning) {
    if (state.night > 1) return true;
    const int hour = state.threat_hour();
    switch (state.dialogue.line) {
        case 1: return hour >= tuning.door.mimics_from;
        case 2: return hour >= tuning.window.from_hour;
        case 3: return state.hunter.has_howled;
        default: return hour >= tuning.door.walkers_from;
    }
}

// F-STR-2
void welcome_stranger(State& state, const Tuning& tuning) {
    const StrangerTuning& numbers = tuning.stranger;
    const bool is_false = state.random.chance(numbers.false_chance);
    state.stranger = {.standing = Standing::Inside,
                      .is_false = is_false,
                      .walk = Timer::of(numbers.walk),
                      .hunger = numbers.hunger,
                      .strength = numbers.strength,
                      .speaks_in = to_ticks(is_false ? numbers.first_demand : numbers.first_lesson)};
}

// F-STR-3, F-STR-5
void face_another_night(State& state, const Tuning& tuning) {
    if (!real_stranger_inside(state)) return;
    Stranger& stranger = state.stranger;
    stranger.hunger = tuning.later.dusk.stranger_hunger;
    stranger.pleas = 0;
    stranger.strength = std::max(0, stranger.strength - tuning.later.dusk.stranger_weakens);
    stranger.cautions_in = 0;
    stranger.told_story = false;
    stranger.showed_strength = false;
}

// F-STR-5, F-STR-10
void grieve_for_fire(State& state, const Tuning& tuning, Events& events) {
    if (!real_stranger_inside(state)) return;
    state.stranger.strength = std::max(0, state.stranger.strength - tuning.stranger.dark_weakens);
    if (!state.outside()) events.add(EventKind::StrangerDistressed);
}

// F-STR-10
void hear_howl(State& state, const Tuning& tuning) {
    if (real_stranger_inside(state))
        state.stranger.cautions_in = from_this_step(to_ticks(tuning.stranger.caution));
}

// F-STR-4, F-FALSE-2
void feed_cooked(State& state, const Tuning& tuning, Events& events) {
    Stranger& stranger = state.stranger;
    state.dialogue = {};
    stranger.hunger = 0;
    stranger.pleas = 0;
    stranger.strength = std::min(kFullStrength, stranger.strength + tuning.stranger.meal_strength);
    ++state.recap.deeds[Deed::Feedings];
    events.add(EventKind::FedCooked);
}

void feed_raw(State& state, Events& events) {
    state.dialogue = {};
    state.stores.raw.erase(0);
    ++state.recap.deeds[Deed::Feedings];
    events.add(EventKind::FedRaw);
    if (!state.stranger.is_false) perish(state, events);
}

void send_away(State& state, const Tuning& tuning, Events& events) {
    state.dialogue = {};
    state.stranger.standing = Standing::Left;
    earn(state, Achievement::SawThrough, state.stranger.is_false);
    swing_door(state, tuning, events);
    events.add(EventKind::Left, Person::Stranger, state.stranger.is_false ? 1 : 0);
}

// F-FALSE-2: a meal in between does not make her forget.
void decline(State& state, Events& events) {
    state.dialogue = {};
    events.add(EventKind::Declined);
    if (!state.stranger.is_false) return;
    if (++state.stranger.refusals > 1) die(state, events, Death::FalseStranger);
}

// F-STR-6
void drag_body(State& state, const Tuning& tuning, Events& events) {
    state.dialogue = {};
    state.stranger.corpse = Corpse::None;
    state.stranger.rising = {};
    go_out(state, tuning, Errand::Drag, events);
}

void leave_body(State& state, const Tuning& tuning, Events& events) {
    wait_for_body(state, Corpse::Left, tuning.stranger.left_body);
    events.add(EventKind::BodyLeft);
}

void watch_body(State& state, const Tuning& tuning, Events& events) {
    wait_for_body(state, Corpse::Watched, tuning.stranger.watched_body);
    events.add(EventKind::BodyWatched);
}

void stir_body(State& state, const Tuning& /*tuning*/, Events& events) {
    if (state.stranger.corpse == Corpse::Watched && state.sky() == Sky::Swarm) return;  // F-STR-6
    if (state.stranger.rising.runs_out()) die(state, events, Death::Risen);
}

// F-STR-2: her timers count only while she is seated and the player is in.
void keep_company(State& state, const Tuning& tuning, Events& events) {
    Stranger& stranger = state.stranger;
    if (stranger.standing != Standing::Inside) return;
    if (core::count_down(stranger.cautions_in) && !state.outside()) events.add(EventKind::StrangerCautioned);
    if (stranger.walk.running()) {
        if (stranger.walk.runs_out()) events.add(EventKind::StrangerSat);
        return;
    }
    if (state.outside()) return;
    if (stranger.is_false) {
        demand(state, tuning, events);
        return;
    }
    waste_away(state, tuning, events);
    if (stranger.standing != Standing::Inside) return;
    teach(state, tuning, events);
    confide(state, tuning, events);
}

}  // namespace firelight
