#include "firelight/rules/callers.hpp"

namespace firelight {
namespace {

Person any_voice(State& state) {
    return static_cast<Person>(state.random.between(0, static_cast<int>(Person::Count) - 1));
}

// F-DOOR-2
double mimic_chance(const State& state, const Tuning& tuning) {
    const int hour = state.threat_hour();
    const double added = hour >= tuning.door.mimics_from ? difficulty_of(state, tuning).mimic : 0;
    return tuning.door.mimic[static_cast<std::size_t>(hour)] + added;
}

// F-DOOR-4, F-DOOR-5. Her own knock is always the first, so every mimic has heard the stranger's voice.
Caller roll_mimic(State& state, const Tuning& tuning) {
    FixedList<Person, 4> voices;
    for (const Person voice : {Person::Woodcutter, Person::Stranger, Person::Stranger})
        voices.push_back(voice);
    if (state.night > 1) voices.push_back(Person::Trader);

    Caller mimic{.nature = Nature::Mimic};
    mimic.voice = draw(state, voices);
    const bool blood_moon = is_bloody(state.sky());
    const bool may_walk = blood_moon || state.threat_hour() >= tuning.door.walkers_from;
    mimic.footsteps = seeing_things(state) || (may_walk && state.random.chance(tuning.door.walker));
    if (!blood_moon) mimic.feet = state.random.chance(0.5) ? 1 : 3;  // F-MOON-1
    return mimic;
}

// F-DOOR-3: a knock counts as a visit, answered or not.
std::optional<Caller> roll_visitor(State& state, const Tuning& tuning) {
    Door& door = state.door;
    const int hour = state.threat_hour();
    FixedList<Person, 2> eligible;
    if (hour >= tuning.door.woodcutter_from && door.woodcutter_knocks < tuning.door.woodcutter_knocks) {
        eligible.push_back(Person::Woodcutter);
    }
    if (hour >= difficulty_of(state, tuning).trader_from && door.trader_due)
        eligible.push_back(Person::Trader);
    if (eligible.empty()) return std::nullopt;

    const Person visitor = draw(state, eligible);
    if (visitor == Person::Woodcutter) ++door.woodcutter_knocks;
    if (visitor == Person::Trader) door.trader_due = false;
    return Caller{.voice = visitor};
}

// F-DOOR-2
std::optional<Caller> roll_caller(State& state, const Tuning& tuning) {
    if (state.stranger.standing == Standing::NotMet) return Caller{.voice = Person::Stranger};
    if (state.sky() == Sky::BloodHour)
        return Caller{.nature = Nature::BloodKnocker, .voice = any_voice(state)};
    if (is_bloody(state.sky()) && state.stranger.standing == Standing::Dead &&
        state.random.chance(tuning.later.moon.ash)) {
        return Caller{.nature = Nature::Ash};
    }
    if (state.random.chance(mimic_chance(state, tuning))) return roll_mimic(state, tuning);
    return roll_visitor(state, tuning);
}

// F-DOOR-6, F-DOOR-7
void approach(State& state, const Tuning& tuning, Caller caller, Events& events) {
    caller.unannounced = state.outside();
    caller.knocks_in =
        from_this_step(to_ticks(caller.footsteps ? tuning.door.walk_up : tuning.door.silent_arrival));
    if (caller.footsteps && !caller.unannounced) {
        caller.approach = Approach::Footsteps;
        events.add(EventKind::Footsteps);
    }
    state.door.caller = caller;
}

}  // namespace

void read_the_snow(State& state, Ticks knock_in, Events& events) {
    std::optional<Caller>& caller = state.door.caller;
    if (!caller || !caller->unannounced) return;
    caller->unannounced = false;
    caller->approach = caller->footsteps ? Approach::Footprints : Approach::NoFootprints;
    caller->knocks_in = knock_in;
    events.add(caller->footsteps ? EventKind::FootprintsSeen : EventKind::NoFootprintsSeen);
}

void send_phantom(State& state, const Tuning& tuning, Events& events) {
    approach(state, tuning, {.nature = Nature::Phantom, .voice = any_voice(state), .feet = 0}, events);
}

// F-DOOR-2
void send_caller(State& state, const Tuning& tuning, Events& events) {
    Door& door = state.door;
    if (door.caller || !core::fall_due(door.next_caller)) return;
    door.next_caller =
        state.sky() == Sky::BloodHour
            ? draw_wait(state, tuning.later.moon.blood_gap)
            : to_ticks(state.random.within(tuning.door.gap) * tuning.door.gap_scale.at(state.threat_hour()));
    if (const std::optional<Caller> caller = roll_caller(state, tuning))
        approach(state, tuning, *caller, events);
}

// F-TIME-6: if another dialogue has just opened, the knock waits.
void knock(State& state, const Tuning& /*tuning*/, Events& events) {
    std::optional<Caller>& caller = state.door.caller;
    if (!caller || state.outside() || !core::fall_due(caller->knocks_in) || state.talking()) return;
    open_dialogue(state, Talk::Knock);
    events.add(EventKind::Knocked, caller->voice);
}

}  // namespace firelight
