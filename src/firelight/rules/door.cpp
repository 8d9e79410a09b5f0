#include "firelight/rules/door.hpp"

#include "firelight/rules/stranger.hpp"
#include "firelight/rules/trade.hpp"

namespace firelight {
namespace {

template <int kCapacity>
Person draw(core::Random& random, const FixedList<Person, kCapacity>& lots) {
    return lots[random.between(0, lots.size() - 1)];
}

// F-DOOR-2
double mimic_chance(const State& state, const Tuning& tuning) {
    const int hour = state.threat_hour();
    const double added = hour >= tuning.door.mimics_from ? difficulty_of(state, tuning).mimic : 0;
    return tuning.door.mimic[static_cast<std::size_t>(hour)] + added;
}

// F-DOOR-4, F-DOOR-5. Her own knock is always the first, so every mimic has heard the stranger's voice.
Caller roll_mimic(State& state, const Tuning& tuning) {
    FixedList<Person, 3> voices;
    for (const Person voice : {Person::Woodcutter, Person::Stranger, Person::Stranger})
        voices.push_back(voice);

    Caller mimic{.nature = Nature::Mimic};
    mimic.voice = draw(state.random, voices);
    mimic.footsteps =
        state.threat_hour() >= tuning.door.walkers_from && state.random.chance(tuning.door.walker);
    mimic.feet = state.random.chance(0.5) ? 1 : 3;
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

    const Person visitor = draw(state.random, eligible);
    if (visitor == Person::Woodcutter) ++door.woodcutter_knocks;
    if (visitor == Person::Trader) door.trader_due = false;
    return Caller{.voice = visitor};
}

// F-DOOR-2
std::optional<Caller> roll_caller(State& state, const Tuning& tuning) {
    if (state.stranger.standing == Standing::NotMet) return Caller{.voice = Person::Stranger};
    if (state.random.chance(mimic_chance(state, tuning))) return roll_mimic(state, tuning);
    return roll_visitor(state, tuning);
}

// Ends the knock's dialogue, and answers who knocked.
Caller answer(State& state) {
    const Caller caller = state.door.caller.value_or(Caller{});
    state.door.caller.reset();
    state.dialogue = {};
    return caller;
}

// F-DOOR-5, F-DOOR-8
void face_mimic(State& state, const Caller& mimic, Events& events) {
    if (!state.gear[Gear::DoorSalt]) {
        die(state, events, Demise{.cause = Death::Mimic, .voice = mimic.voice, .walker = mimic.footsteps});
        return;
    }
    state.gear[Gear::DoorSalt] = false;
    ++state.recap.deeds[Deed::MimicsKeptOut];
    events.add(EventKind::DoorSaltSpent, mimic.voice);
}

bool light_lantern(State& state, const Tuning& tuning) {
    if (state.stores.blood == 0) return false;
    --state.stores.blood;
    state.door.lantern_fuel = Timer::of(tuning.door.lantern_fuel);
    return true;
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

void refill_lantern(State& state, const Tuning& tuning, Events& events) {
    const bool dark = state.gear[Gear::Lantern] && !state.door.lantern_fuel.running();
    if (dark && light_lantern(state, tuning)) events.add(EventKind::LanternRelit);
}

// F-DOOR-1
void open_door(State& state, const Tuning& tuning, Events& events) {
    const Caller caller = answer(state);
    events.add(EventKind::DoorOpened);
    if (caller.nature != Nature::Real) {
        face_mimic(state, caller, events);
        return;
    }
    ++state.recap.deeds[Deed::LetIn];
    events.add(EventKind::Entered, caller.voice);
    if (caller.voice == Person::Stranger) {
        welcome_stranger(state, tuning);
    } else {
        welcome_dealer(state, tuning, caller.voice);
    }
}

void keep_shut(State& state, Events& events) {
    const Caller caller = answer(state);
    const bool real = caller.nature == Nature::Real;
    if (real && caller.voice == Person::Stranger) state.stranger.standing = Standing::Refused;  // F-STR-1
    ++state.recap.deeds[real ? Deed::TurnedAway : Deed::MimicsKeptOut];
    events.add(real ? EventKind::StepsLeft : EventKind::NoStepsLeft, caller.voice);
}

// F-DOOR-10
void burn_lantern(State& state, const Tuning& tuning, Events& events) {
    if (!state.door.lantern_fuel.runs_out()) {
        refill_lantern(state, tuning, events);
    } else if (!light_lantern(state, tuning)) {
        events.add(EventKind::LanternDied);
    }
}

// F-DOOR-2, F-DOOR-6, F-DOOR-7
void send_caller(State& state, const Tuning& tuning, Events& events) {
    Door& door = state.door;
    if (door.caller || !core::fall_due(door.next_caller)) return;
    door.next_caller =
        to_ticks(state.random.within(tuning.door.gap) * tuning.door.gap_scale.at(state.threat_hour()));
    door.caller = roll_caller(state, tuning);
    if (!door.caller) return;

    Caller& caller = *door.caller;
    caller.unannounced = state.outside();
    caller.knocks_in =
        from_this_step(to_ticks(caller.footsteps ? tuning.door.walk_up : tuning.door.silent_arrival));
    if (caller.footsteps && !caller.unannounced) {
        caller.approach = Approach::Footsteps;
        events.add(EventKind::Footsteps);
    }
}

// F-TIME-6: if another dialogue has just opened, the knock waits.
void knock(State& state, const Tuning& /*tuning*/, Events& events) {
    std::optional<Caller>& caller = state.door.caller;
    if (!caller || state.outside() || !core::fall_due(caller->knocks_in) || state.talking()) return;
    open_dialogue(state, Talk::Knock);
    events.add(EventKind::Knocked, caller->voice);
}

}  // namespace firelight
