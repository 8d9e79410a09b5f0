#include "firelight/rules/door.hpp"

#include "firelight/rules/cold.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/stranger.hpp"
#include "firelight/rules/trade.hpp"
#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

// Ends the knock's dialogue, and answers who knocked.
Caller answer(State& state) {
    const Caller caller = state.door.caller.value_or(Caller{});
    state.door.caller.reset();
    state.dialogue = {};
    return caller;
}

// F-MOON-3: answers whether it killed.
bool answers_blood_hour(State& state, const Caller& caller, bool by_slot, Events& events) {
    if (caller.nature != Nature::BloodKnocker && state.sky() != Sky::BloodHour) return false;
    die(state, events, Demise{.cause = Death::BloodHour, .voice = caller.voice, .by_slot = by_slot});
    return true;
}

// F-DOOR-5, F-DOOR-8: a mimic, or her ash.
void face_impostor(State& state, const Caller& caller, Events& events) {
    const bool mimic = caller.nature == Nature::Mimic;
    if (!state.gear[Gear::DoorSalt]) {
        die(state, events,
            Demise{.cause = mimic ? Death::Mimic : Death::Ash,
                   .voice = caller.voice,
                   .walker = mimic && caller.footsteps});
        return;
    }
    state.gear[Gear::DoorSalt] = false;
    ++state.recap.deeds[Deed::MimicsKeptOut];
    earn(state, Achievement::SaltLine, mimic);
    events.add(mimic ? EventKind::DoorSaltSpent : EventKind::AshTurnedAway, caller.voice);
}

// F-DOOR-9
void snatch(State& state, const Tuning& tuning, Person voice, Events& events) {
    const int logs = tuning.later.moon.snatched_logs;
    if (state.stores.pile >= logs) {
        events.add(EventKind::LogsSnatched, voice, lose_logs(state, logs));
    } else if (lack_for(state.stores, {.meat = 1}) == Refusal::None) {
        pay(state.stores, {.meat = 1});
        events.add(EventKind::MeatSnatched, voice);
    }
}

bool light_lantern(State& state, const Tuning& tuning) {
    if (state.stores.blood == 0) return false;
    --state.stores.blood;
    state.door.lantern_fuel = Timer::of(tuning.door.lantern_fuel);
    return true;
}

}  // namespace

void refill_lantern(State& state, const Tuning& tuning, Events& events) {
    const bool dark = state.gear[Gear::Lantern] && !state.door.lantern_fuel.running();
    if (dark && light_lantern(state, tuning)) events.add(EventKind::LanternRelit);
}

Face face_of(const Caller& caller) {
    if (!caller.peeked) return Face::Unseen;
    if (caller.nature == Nature::Ash) return Face::EmptyHood;
    return caller.nature == Nature::Phantom ? Face::Nobody : Face::Person;
}

// F-DOOR-1, F-DOOR-5
void open_door(State& state, const Tuning& tuning, Events& events) {
    const Caller caller = answer(state);
    swing_door(state, tuning, events);
    if (answers_blood_hour(state, caller, false, events)) return;
    if (caller.nature == Nature::Phantom) {
        events.add(EventKind::NobodyThere, caller.voice);
        return;
    }
    if (caller.nature != Nature::Real) {
        face_impostor(state, caller, events);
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

// F-DOOR-5, F-DOOR-9
void peek(State& state, const Tuning& tuning, Events& events) {
    if (!state.door.caller) return;
    Caller& caller = *state.door.caller;
    if (answers_blood_hour(state, caller, true, events)) return;
    caller.peeked = true;
    events.add(EventKind::Peeked, caller.voice, static_cast<int>(face_of(caller)));
    if (caller.nature != Nature::Mimic) return;
    caller.flaw = static_cast<Flaw>(state.random.between(1, static_cast<int>(Flaw::Count) - 1));
    if (state.random.chance(tuning.later.moon.snatch)) snatch(state, tuning, caller.voice, events);
}

// F-DOOR-5
void keep_shut(State& state, Events& events) {
    using enum EventKind;
    constexpr PerEnum<Nature, EventKind> kPartings{
        {StepsLeft, NoStepsLeft, AshDrifted, KnockerLingered, NoTracksLeft}};
    const Caller caller = answer(state);
    events.add(kPartings[caller.nature], caller.voice);
    if (caller.nature == Nature::Real) {
        if (caller.voice == Person::Stranger) state.stranger.standing = Standing::Refused;  // F-STR-1
        ++state.recap.deeds[Deed::TurnedAway];
    }
    const bool mimic = caller.nature == Nature::Mimic;
    if (mimic || caller.nature == Nature::Ash) ++state.recap.deeds[Deed::MimicsKeptOut];
    earn(state, Achievement::CountFeet, mimic && state.door.lantern_fuel.running());
    earn(state, Achievement::Walker, mimic && caller.footsteps);
}

// F-DOOR-10
void burn_lantern(State& state, const Tuning& tuning, Events& events) {
    if (!state.door.lantern_fuel.runs_out()) {
        refill_lantern(state, tuning, events);
    } else if (!light_lantern(state, tuning)) {
        events.add(EventKind::LanternDied);
    }
}

}  // namespace firelight
