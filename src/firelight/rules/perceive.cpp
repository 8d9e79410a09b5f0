#include <algorithm>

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

Pieces lives_of(const SpoilTimes& rack, Ticks now) {
    Pieces lives;
    for (const Ticks spoils_at : rack) lives.push_back(spoils_at - now);
    return lives;
}

StoresSeen see_stores(const State& state) {
    const Stores& stores = state.stores;
    return {.pile = stores.pile,
            .shed_logs = stores.shed_logs,
            .raw = lives_of(stores.raw, state.time),
            .cooked = lives_of(stores.cooked, state.time),
            .cured = stores.cured,
            .blood = stores.blood,
            .salt = stores.salt,
            .fur = stores.fur,
            .frozen = std::min(stores.pile, state.later.cold.frozen_logs.size())};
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

}  // namespace

Percept perceive(const State& state, const Tuning& tuning, const Events& events) {
    Percept seen{.phase = state.phase,
                 .difficulty = state.difficulty,
                 .challenges = state.challenges,
                 .night = state.night,
                 .sky = state.sky(),
                 .tick = state.tick,
                 .time = state.time,
                 .hour = state.clock_hour(),
                 .threat_hour = state.threat_hour(),
                 .whim = state.whim,
                 .daybreak = state.daybreak,
                 .stores = see_stores(state),
                 .hearth = see_hearth(state.hearth),
                 .body = feel_body(state, tuning),
                 .gear = state.gear,
                 .shed_built = state.shed_built,
                 .trip = {.errand = state.trip.errand, .timer = state.trip.timer},
                 .treeline = see_treeline(state, tuning),
                 .window = see_window(state),
                 .door = see_door(state),
                 .stranger = see_stranger(state.stranger),
                 .dialogue = hear_dialogue(state, tuning),
                 .hatch = see_hatch(state.later.hatch),
                 .room_cold = state.later.cold.room,
                 .torches = state.later.goblins.torches,
                 .guest = state.later.goblins.guest,
                 .open_ways = open_ways(state, tuning),
                 .day = see_day(state.later),
                 .goose = state.later.goose,
                 .mortal_danger = in_mortal_danger(state, tuning),
                 .events = events,
                 .demise = state.demise,
                 .ending = state.ending,
                 .score = state.score};
    for (const Trap& trap : state.traps) seen.traps.push_back({.salted = trap.salted, .iron = trap.iron});
    for (const Goblin& goblin : state.later.goblins.inside)
        seen.goblins.push_back({.corner = goblin.corner, .raid = goblin.raid});
    for (const Command command : core::every<Command>()) {
        seen.refusals[command] = check(state, tuning, command);
        if (seen.offers(command) && would_flood(state, command)) seen.flooding.push_back(command);
    }
    for (const Command deal : seen.dialogue.choices) {
        const int logs = tuning.bargains[deal].goods.logs;
        if (logs > 0 && logs > room_for_logs(state, tuning)) seen.overfilling.push_back(deal);
    }

    // The recap knows which callers were mimics, so it waits for the end.
    if (state.halted()) seen.recap = state.recap;
    if (state.halted() && !state.demise) seen.night_score = score_night(state, tuning);
    return seen;
}

}  // namespace firelight
