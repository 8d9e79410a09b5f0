#include <limits>

#include "firelight/records/contradictions.hpp"
#include "firelight/records/fields.hpp"

void core::fields(Fields& f, Timer& timer) {
    f("left", timer.left, firelight::kAnyWait);
    f("length", timer.length, firelight::kAnyWait);
    f.require(timer.left <= timer.length, "more is left than the whole length");
}

namespace firelight {

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(Fields& f, Stores& stores) {
    constexpr Range kAnySpoilTime{0, core::kLongest + kNightLength};
    f("pile", stores.pile, kAnyCount);
    f("shed_logs", stores.shed_logs, kAnyCount);
    f.list("raw", stores.raw, kAnySpoilTime);
    f.list("cooked", stores.cooked, kAnySpoilTime);
    f("cured", stores.cured, kAnyCount);
    f("blood", stores.blood, kAnyCount);
    f("salt", stores.salt, kAnyCount);
    f("fur", stores.fur, kAnyCount);
}

static void fields(Fields& f, Hearth& hearth) {
    f("level", hearth.level, {kFireDead, kFireRoaring});
    f("burn", hearth.burn);
    f("went_out", hearth.went_out);
    f("cooking", hearth.cooking, {0, kMostPieces});
    f("cook", hearth.cook);
    f("lean", hearth.lean);
    f("blaze", hearth.blaze);
}

static void fields(Fields& f, Body& body) {
    f("hunger", body.hunger, kAnyMeter);
    f("dread", body.dread, kAnyMeter);
    f("sickness", body.sickness, kAnyWait);
    f("stoke_cooldown", body.stoke_cooldown);
    f("eat_cooldown", body.eat_cooldown);
}

static void fields(Fields& f, Trap& trap) {
    f("uses", trap.uses, kAnyCount);
    f("salted", trap.salted);
    f("iron", trap.iron);
}

static void fields(Fields& f, Trip& trip) {
    f("errand", trip.errand);
    f("timer", trip.timer);
    f("logs_planned", trip.logs_planned, kAnyCount);
    f("logs_moved", trip.logs_moved, kAnyCount);
    f("stumbles_in", trip.stumbles_in, kAnyWait);
    f("lost_in", trip.lost_in, kAnyWait);
}

static void fields(Fields& f, Hunter& hunter) {
    f("near", hunter.near);
    f("has_howled", hunter.has_howled);
    f("turns_in", hunter.turns_in, kAnyWait);
    f("grin", hunter.grin, kAnyMeter);
    f("grace", hunter.grace, kAnyWait);
    f("ambush", hunter.ambush);
    f("carcass", hunter.carcass);
}

static void fields(Fields& f, Window& window) {
    f("phase", window.phase);
    f("timer", window.timer);
    f("burned", window.burned);
    f("glass_broken", window.glass_broken);
    f("boards", window.boards, {0, kMostBoards});
    f("nails_held", window.nails_held);
    f("phantom", window.phantom);
    f("real_visit_in", window.real_visit_in, kAnyWait);
}

static void fields(Fields& f, Caller& caller) {
    f("nature", caller.nature);
    f("voice", caller.voice);
    f("footsteps", caller.footsteps);
    f("feet", caller.feet, {0, 3});
    f("approach", caller.approach);
    f("unannounced", caller.unannounced);
    f("knocks_in", caller.knocks_in, kAnyWait);
    f("peeked", caller.peeked);
    f("flaw", caller.flaw);
}

static void fields(Fields& f, Door& door) {
    f("next_caller", door.next_caller, kAnyWait);
    f("caller", door.caller);
    f.set("let_in", door.let_in);
    f("woodcutter_knocks", door.woodcutter_knocks, kAnyCount);
    f("trader_due", door.trader_due);
    f("salt_left", door.salt_left, kAnyCount);
    f("bundles_left", door.bundles_left, kAnyCount);
    f("lantern_fuel", door.lantern_fuel);
}

static void fields(Fields& f, Stranger& stranger) {
    f("standing", stranger.standing);
    f("is_false", stranger.is_false);
    f("walk", stranger.walk);
    f("hunger", stranger.hunger, kAnyMeter);
    f("pleas", stranger.pleas, {0, kPleas});
    f("strength", stranger.strength, kAnyMeter);
    f("lessons", stranger.lessons, {0, kLessons});
    f("speaks_in", stranger.speaks_in, kAnyWait);
    f("cautions_in", stranger.cautions_in, kAnyWait);
    f("refusals", stranger.refusals, {0, 2});
    f("corpse", stranger.corpse);
    f("rising", stranger.rising);
    f("told_story", stranger.told_story);
    f("showed_strength", stranger.showed_strength);
}

static void fields(Fields& f, Dialogue& dialogue) {
    f("talk", dialogue.talk);
    f("line", dialogue.line, {0, kNightsInRun});
    f("opened", dialogue.opened, kAnyTick);
}

static void fields(Fields& f, CloseCall& call) {
    f("closeness", call.closeness, {0, 1});
    f("to_spare", call.to_spare, kAnyWait);
}

static void fields(Fields& f, Recap& recap) {
    f.keyed("deeds", recap.deeds, kAnyCount);
    f("worst_hunger", recap.worst_hunger);
    f.keyed("close_calls", recap.close_calls);
}

static void fields(Fields& f, Demise& demise) {
    f("cause", demise.cause);
    f("outside", demise.outside);
    f("voice", demise.voice);
    f("walker", demise.walker);
    f("at_dawn", demise.at_dawn);
    f("way", demise.way);
    f("by_slot", demise.by_slot);
}

void fields(Fields& f, State& state) {
    f("difficulty", state.difficulty);
    f.set("challenges", state.challenges);
    f.hex("random", state.random.word);
    f("whim", state.whim, {0, std::numeric_limits<std::uint32_t>::max()});
    f("phase", state.phase);
    f("night", state.night, {1, kNightsInRun});
    f("tick", state.tick, kAnyTick);
    f("time", state.time, {0, kNightLength});
    f("daybreak", state.daybreak);
    f("stores", state.stores);
    f("hearth", state.hearth);
    f("body", state.body);
    f.set("gear", state.gear);
    f("shed_built", state.shed_built, kAnyCount);
    f.list("traps", state.traps);
    f("trip", state.trip);
    f("hunter", state.hunter);
    f("window", state.window);
    f("door", state.door);
    f("stranger", state.stranger);
    f("dialogue", state.dialogue);
    f("later", state.later);
    f("recap", state.recap);
    f("demise", state.demise);
    f("score", state.score, kAnyScore);
    f("ending", state.ending);
    f.set("earned", state.earned);
    if (const char* contradiction = contradiction_in(state)) f.require(false, contradiction);
}

}  // namespace firelight
