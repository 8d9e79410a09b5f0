#include "firelight/rules/perceive.hpp"

#include <algorithm>

#include "core/unrolled.hpp"
#include "firelight/rules/check.hpp"
#include "firelight/rules/choices.hpp"
#include "firelight/rules/cold.hpp"
#include "firelight/rules/dawn.hpp"
#include "firelight/rules/door.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/goblins.hpp"
#include "firelight/rules/hatch.hpp"
#include "firelight/rules/hunter.hpp"
#include "firelight/rules/moon.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/stranger.hpp"
#include "firelight/rules/window.hpp"
#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

// P-EDGE-2
constexpr double kMortalDread = 85;
constexpr double kMortalHunger = 97;
constexpr double kMortalCold = 92;
constexpr Ticks kMortalBlaze = to_ticks(2);

constexpr double kFalseGrin = 50;

void see_lives(const SpoilTimes& rack, Ticks now, Pieces& lives) {
    lives.resize(rack.size());
    std::ranges::transform(rack, lives.begin(), [&](Ticks spoils_at) { return spoils_at - now; });
}

void see_stores(const State& state, StoresSeen& seen) {
    const Stores& stores = state.stores;
    seen.pile = stores.pile;
    seen.shed_logs = stores.shed_logs;
    see_lives(stores.raw, state.time, seen.raw);
    see_lives(stores.cooked, state.time, seen.cooked);
    seen.cured = stores.cured;
    seen.blood = stores.blood;
    seen.salt = stores.salt;
    seen.fur = stores.fur;
    seen.frozen = std::min(stores.pile, state.later.cold.frozen_logs.size());
}

HearthSeen see_hearth(const Hearth& hearth) {
    return {.level = hearth.level,
            .burn = hearth.burn,
            .cooking = hearth.cooking,
            .cook = hearth.cook,
            .lean = hearth.lean,
            .blaze = hearth.blaze};
}

BodySeen feel_body(const State& state, const Tuning& tuning) {
    const Body& body = state.body;
    return {.hunger = body.hunger,
            .band = hunger_band(state, tuning),
            .dread = body.dread,
            .sick = body.sickness > 0,
            .stoke_cooldown = body.stoke_cooldown,
            .eat_cooldown = body.eat_cooldown,
            .cold = state.later.cold.own,
            .days_awake = state.later.sleeplessness.days_awake,
            .doze = state.later.sleeplessness.doze};
}

// F-COLD-5, F-COLD-6, F-WAKE-6
TreelineSeen see_treeline(const State& state, const Tuning& tuning) {
    TreelineSeen seen{.carcass = state.hunter.carcass, .clarity = treeline_clarity(state, tuning)};
    if (seen.clarity == 0) return seen;
    const Sleeplessness& mind = state.later.sleeplessness;
    seen.eyes = state.hunter.near || mind.false_eyes > 0 || mind.false_grin > 0;
    seen.grin = std::max(state.hunter.grin, mind.false_grin > 0 ? kFalseGrin : 0);
    return seen;
}

// When she comes next is not for the player to know.
WindowSeen see_window(const State& state) {
    const Window& window = state.window;
    return {.phase = window.phase,
            .timer = window.phase == WindowPhase::Idle ? Timer{} : window.timer,
            .burned = window.burned,
            .glass_broken = window.glass_broken,
            .boards = window.boards,
            .curtains_shut = state.later.cold.curtains_shut,
            .doubled = window.phantom && state.later.sleeplessness.days_awake < kMostDaysAwake};
}

HatchSeen see_hatch(const Hatch& hatch) {
    return {.phase = hatch.phase, .timer = hatch.phase == HatchPhase::Idle ? Timer{} : hatch.timer};
}

DaySeen see_day(const LaterNights& later) {
    const Village& village = later.village;
    return {.hours_left = later.day.hours_left,
            .done = later.day.done,
            .village = {.here = village.here,
                        .place = village.place,
                        .known = village.known,
                        .visits_left = village.visits_left}};
}

// F-DOOR-5, F-DOOR-10: only the lantern shows the feet.
DoorSeen see_door(const State& state) {
    const Door& door = state.door;
    DoorSeen seen{.lantern_lit = door.lantern_fuel.running()};
    if (!door.caller) return seen;
    seen.approach = door.caller->approach;
    seen.face = face_of(*door.caller);
    if (door.caller->peeked) seen.flaw = door.caller->flaw;
    if (seen.lantern_lit && state.dialogue.talk == Talk::Knock) seen.feet = door.caller->feet;
    return seen;
}

StrangerSeen see_stranger(const Stranger& stranger) {
    if (stranger.corpse != Corpse::None) return {.pose = Pose::Corpse, .rising = stranger.rising};
    if (stranger.standing != Standing::Inside) return {};
    return {.pose = stranger.walk.running() ? Pose::Entering : Pose::Seated,
            .red_eyed = stranger.is_false,
            .walk = stranger.walk,
            .pleas = stranger.pleas,
            .strength = stranger.strength};
}

Person speaker_of(const State& state) {
    switch (state.dialogue.talk) {
        case Talk::Knock: return state.door.caller.value_or(Caller{}).voice;
        case Talk::Woodcutter: return Person::Woodcutter;
        case Talk::Trader: return Person::Trader;
        default: return Person::Stranger;
    }
}

DialogueSeen hear_dialogue(const State& state, const Tuning& tuning) {
    if (!state.talking()) return {};
    const Dialogue& dialogue = state.dialogue;
    const Person who = speaker_of(state);
    return {.talk = dialogue.talk,
            .who = who,
            .familiar = state.door.let_in[who],
            .line = dialogue.line,
            .late = dialogue.talk == Talk::Lesson && lesson_is_late(state, tuning),
            .refusals = dialogue.talk == Talk::Demand ? state.stranger.refusals : 0,
            .opened = dialogue.opened,
            .choices = choices_of(state, tuning)};
}

// P-EDGE-2: death is near, never a mere loss.
bool in_mortal_danger(const State& state, const Tuning& tuning) {
    if (state.phase != Phase::Night) return false;
    const Hearth& hearth = state.hearth;
    const bool cannot_douse = lack_for(state.stores, tuning.bargains[Command::Douse].price) != Refusal::None;
    return hunter_about_to_kill(state) || woman_about_to_kill(state, tuning) || hatch_about_to_kill(state) ||
           guest_about_to_kill(state) || swarm_about_to_kill(state) ||
           reaches(state.later.cold.own, kMortalCold) ||
           (hearth.level == kFireDead && reaches(state.body.dread, kMortalDread)) ||
           (hearth.blaze.running() && hearth.blaze.left <= kMortalBlaze && cannot_douse) ||
           reaches(state.body.hunger, kMortalHunger);
}

void see_run(const State& state, Percept& seen) {
    seen.phase = state.phase;
    seen.difficulty = state.difficulty;
    seen.challenges = state.challenges;
    seen.night = state.night;
    seen.sky = state.sky();
    seen.tick = state.tick;
    seen.time = state.time;
    seen.hour = state.clock_hour();
    seen.threat_hour = state.threat_hour();
    seen.whim = state.whim;
    seen.daybreak = state.daybreak;
    seen.day = see_day(state.later);
    seen.demise = state.demise;
    seen.ending = state.ending;
    seen.score = state.score;
}

void see_cabin(const State& state, const Tuning& tuning, Percept& seen) {
    see_stores(state, seen.stores);
    seen.hearth = see_hearth(state.hearth);
    seen.body = feel_body(state, tuning);
    seen.gear = state.gear;
    seen.shed_built = state.shed_built;
    seen.traps.clear();
    for (const Trap& trap : state.traps) seen.traps.push_back({.salted = trap.salted, .iron = trap.iron});
    seen.trip = {.errand = state.trip.errand, .timer = state.trip.timer};
    seen.room_cold = state.later.cold.room;
    seen.torches = state.later.goblins.torches;
    seen.goose = state.later.goose;
}

void see_company(const State& state, const Tuning& tuning, Percept& seen) {
    seen.treeline = see_treeline(state, tuning);
    seen.window = see_window(state);
    seen.door = see_door(state);
    seen.stranger = see_stranger(state.stranger);
    seen.dialogue = hear_dialogue(state, tuning);
    seen.hatch = see_hatch(state.later.hatch);
    seen.goblins.clear();
    for (const Goblin& goblin : state.later.goblins.inside)
        seen.goblins.push_back({.corner = goblin.corner, .raid = goblin.raid});
    seen.guest = state.later.goblins.guest;
    seen.open_ways = open_ways(state, tuning);
    seen.mortal_danger = in_mortal_danger(state, tuning);
}

// F-MOON-5, F-CUT-2
void see_risks(const State& state, const Tuning& tuning, Percept& seen) {
    seen.flooding.clear();
    if (seen.sky == Sky::Swarm) {
        for (const Command command : kDoorOpeners) {
            if (seen.offers(command)) seen.flooding.push_back(command);
        }
    }
    seen.overfilling.clear();
    for (const Command deal : seen.dialogue.choices) {
        const int logs = tuning.bargains[deal].goods.logs;
        if (logs > 0 && logs > room_for_logs(state, tuning)) seen.overfilling.push_back(deal);
    }
}

// The recap knows which callers were mimics, so it waits for the end.
void look_back(const State& state, const Tuning& tuning, Percept& seen) {
    seen.recap = state.halted() ? state.recap : Recap{};
    seen.night_score = state.halted() && !state.demise ? score_night(state, tuning) : NightScore{};
}

CORE_FLATTEN void look_around(const State& state, const Tuning& tuning, Percept& seen) {
    see_run(state, seen);
    see_cabin(state, tuning, seen);
    see_company(state, tuning, seen);
}

}  // namespace

void refresh(Percept& seen, const State& state, const Tuning& tuning, const Events& events) {
    if (state.halted() || is_halt(seen.phase)) look_back(state, tuning, seen);
    look_around(state, tuning, seen);
    check_all(state, tuning, seen.refusals);
    see_risks(state, tuning, seen);
    seen.events.clear();
    for (const Event& event : events) seen.events.push_back(event);
}

Percept perceive(const State& state, const Tuning& tuning, const Events& events) {
    Percept seen;
    refresh(seen, state, tuning, events);
    return seen;
}

}  // namespace firelight
