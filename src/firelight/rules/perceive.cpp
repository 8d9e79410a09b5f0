#include "firelight/rules/choices.hpp"
#include "firelight/rules/dawn.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/hunter.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/stranger.hpp"
#include "firelight/rules/window.hpp"
#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

// P-EDGE-2
constexpr double kMortalDread = 85;
constexpr double kMortalHunger = 97;
constexpr Ticks kMortalBlaze = to_ticks(2);

Pieces lives_of(const SpoilTimes& rack, Ticks now) {
    Pieces lives;
    for (const Ticks spoils_at : rack) lives.push_back(spoils_at - now);
    return lives;
}

StoresSeen see_stores(const Stores& stores, Ticks now) {
    return {.pile = stores.pile,
            .shed_logs = stores.shed_logs,
            .raw = lives_of(stores.raw, now),
            .cooked = lives_of(stores.cooked, now),
            .cured = stores.cured,
            .blood = stores.blood,
            .salt = stores.salt};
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
            .eat_cooldown = body.eat_cooldown};
}

// When she comes next is not for the player to know.
WindowSeen see_window(const Window& window) {
    return {.phase = window.phase,
            .timer = window.phase == WindowPhase::Idle ? Timer{} : window.timer,
            .burned = window.burned,
            .glass_broken = window.glass_broken,
            .boards = window.boards};
}

// F-DOOR-5, F-DOOR-10: only the lantern shows the feet.
DoorSeen see_door(const State& state) {
    const Door& door = state.door;
    DoorSeen seen{.lantern_lit = door.lantern_fuel.running()};
    if (!door.caller) return seen;
    seen.approach = door.caller->approach;
    if (seen.lantern_lit && state.dialogue.talk == Talk::Knock) seen.feet = door.caller->feet;
    return seen;
}

StrangerSeen see_stranger(const Stranger& stranger) {
    if (stranger.corpse != Corpse::None) return {.pose = Pose::Corpse, .rising = stranger.rising};
    if (stranger.standing != Standing::Inside) return {};
    return {.pose = stranger.walk.running() ? Pose::Entering : Pose::Seated,
            .red_eyed = stranger.is_false,
            .walk = stranger.walk,
            .pleas = stranger.pleas};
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
    return hunter_about_to_kill(state) || woman_about_to_kill(state, tuning) ||
           (hearth.level == kFireDead && reaches(state.body.dread, kMortalDread)) ||
           (hearth.blaze.running() && hearth.blaze.left <= kMortalBlaze && cannot_douse) ||
           reaches(state.body.hunger, kMortalHunger);
}

}  // namespace

Percept perceive(const State& state, const Tuning& tuning, const Events& events) {
    Percept seen{
        .phase = state.phase,
        .difficulty = state.difficulty,
        .night = state.night,
        .tick = state.tick,
        .time = state.time,
        .hour = state.clock_hour(),
        .threat_hour = state.threat_hour(),
        .whim = state.whim,
        .daybreak = state.daybreak,
        .stores = see_stores(state.stores, state.time),
        .hearth = see_hearth(state.hearth),
        .body = feel_body(state, tuning),
        .gear = state.gear,
        .shed_built = state.shed_built,
        .trip = {.errand = state.trip.errand, .timer = state.trip.timer},
        .treeline = {.eyes = state.hunter.near, .grin = state.hunter.grin, .carcass = state.hunter.carcass},
        .window = see_window(state.window),
        .door = see_door(state),
        .stranger = see_stranger(state.stranger),
        .dialogue = hear_dialogue(state, tuning),
        .mortal_danger = in_mortal_danger(state, tuning),
        .events = events,
        .demise = state.demise,
        .score = state.score};
    for (const Trap& trap : state.traps) seen.traps.push_back({.salted = trap.salted, .iron = trap.iron});
    for (const Command command : core::every<Command>())
        seen.refusals[command] = check(state, tuning, command);
    for (const Command deal : seen.dialogue.choices) {
        const int logs = tuning.bargains[deal].goods.logs;
        if (logs > 0 && would_overfill(state, tuning, logs)) seen.overfilling.push_back(deal);
    }

    // The recap knows which callers were mimics, so it waits for the end.
    if (state.halted()) seen.recap = state.recap;
    if (state.phase == Phase::Dawn) seen.night_score = score_night(state, tuning);
    return seen;
}

}  // namespace firelight
