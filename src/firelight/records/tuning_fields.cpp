#include "firelight/records/figure_fields.hpp"

namespace firelight {

void span(Fields& f, std::string_view name, Span& span) {
    f.object(name, [&] {
        f("low", span.low, {0, kSeconds.most});
        f("high", span.high, {span.low, kSeconds.most});
    });
}

void fields(Fields& f, ByHour& figure) {
    f("base", figure.base, {0, kSeconds.most});
    f("hourly", figure.hourly, {-kSeconds.most, kSeconds.most});
}

void fields(Fields& f, Dice& dice) {
    f("low", dice.low, kAmount);
    f("high", dice.high, kAmount);
    f.require(dice.low <= dice.high, "low is above high");
}

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(Fields& f, Bargain& bargain) {
    f("wood", bargain.price.wood, kAmount);
    f("blood", bargain.price.blood, kAmount);
    f("salt", bargain.price.salt, kAmount);
    f("meat", bargain.price.meat, kAmount);
    f("cooked", bargain.price.cooked, kAmount);
    f("fur", bargain.price.fur, kAmount);
    f("gives_logs", bargain.goods.logs, kAmount);
    f("gives_cooked", bargain.goods.cooked, kAmount);
    f("gives_salt", bargain.goods.salt, kAmount);
}

static void fields(Fields& f, DuskTuning& dusk) {
    f("hunger", dusk.hunger, kAnyMeter);
    f("meat_life", dusk.meat_life, kSeconds);
    f("hunter", dusk.hunter, kSeconds);
    f("window", dusk.window, kSeconds);
    f("knock", dusk.knock, kSeconds);
}

static void fields(Fields& f, FireTuning& fire) {
    f("burn", fire.burn);
    f("burn_bare_window", fire.burn_bare_window, kFactor);
    f("burn_grate", fire.burn_grate, kFactor);
    f("stoke_cooldown", fire.stoke_cooldown, kSeconds);
    f("stoke_starving", fire.stoke_starving, kFactor);
    f("stoke_sick", fire.stoke_sick, kFactor);
    f("dread_dead", fire.dread_dead);
    f("dread_smoldering", fire.dread_smoldering);
    f("dread_relief", fire.dread_relief, kAnyMeter);
    f("flare_dread", fire.flare_dread, kAnyMeter);
    f("flare_relief", fire.flare_relief, kAnyMeter);
}

static void fields(Fields& f, FoodTuning& food) {
    f("hunger", food.hunger);
    f("hunger_sick", food.hunger_sick, kFactor);
    f("hungry", food.hungry, kAnyMeter);
    f("starving", food.starving, kAnyMeter);
    f("least_appetite", food.least_appetite, kAnyMeter);
    f("eat_cooldown", food.eat_cooldown, kSeconds);
    f("cooked_relief", food.cooked_relief, kAnyMeter);
    f("raw_relief", food.raw_relief, kAnyMeter);
    f("sickness", food.sickness, kSeconds);
    f("most_sickness", food.most_sickness, kSeconds);
    f("raw_life", food.raw_life, kSeconds);
    f("cooked_life", food.cooked_life, kSeconds);
    f("cook_batch", food.cook_batch, kBatch);
    f("cook_time", food.cook_time, kSeconds);
    f("cure_batch", food.cure_batch, kBatch);
}

static void fields(Fields& f, WoodTuning& wood) {
    f("pile_limit", wood.pile_limit, kAmount);
    f("lean", wood.lean, kSeconds);
    f("topple_loss", wood.topple_loss);
    f("blaze", wood.blaze, kSeconds);
    f("shed_logs", wood.shed_logs, kBatch);
    f("restock_at", wood.restock_at, kAmount);
}

static void fields(Fields& f, TripTuning& trip) {
    f("wood", trip.wood, kSeconds);
    f("shed_per_log", trip.shed_per_log, kSeconds);
    f("drag", trip.drag, kSeconds);
    f("starving", trip.starving, kFactor);
    f("sick", trip.sick, kFactor);
    f("snowshoes", trip.snowshoes, kFactor);
    f("logs", trip.logs, kAmount);
    f("logs_with_axe", trip.logs_with_axe, kAmount);
    f("odd_load", trip.odd_load, kChance);
    f("trap_uses", trip.trap_uses);
    f("trap_catch", trip.trap_catch, kChance);
    f("trap_salted", trip.trap_salted, kFactor);
    f("trap_wreck", trip.trap_wreck, kChance);
}

static void fields(Fields& f, HunterTuning& hunter) {
    f("from_hour", hunter.from_hour, kHour);
    span(f, "near", hunter.near);
    f("near_per_trap", hunter.near_per_trap, kFactor);
    f("near_carcass", hunter.near_carcass, kFactor);
    span(f, "far", hunter.far);
    f("far_scale", hunter.far_scale);
    f("far_carcass", hunter.far_carcass, kFactor);
    f("grin_with_charm", hunter.grin_with_charm, kSeconds);
    f("grace", hunter.grace, kSeconds);
    f("ambush_speed", hunter.ambush_speed, kFactor);
    f("ambush_below", hunter.ambush_below, kAnyMeter);
    f("fade_outside", hunter.fade_outside, kAnyMeter);
    f("fade_indoors", hunter.fade_indoors, kAnyMeter);
    f("speared", hunter.speared, kSeconds);
}

static void fields(Fields& f, WindowTuning& window) {
    f("from_hour", window.from_hour, kHour);
    span(f, "idle", window.idle);
    f("idle_scale", window.idle_scale);
    f("warn", window.warn, kSeconds);
    f("glass_breaks", window.glass_breaks, kSeconds);
    f("pull", window.pull);
    f("late_pull", window.late_pull, kSeconds);
    f("tear_per_board", window.tear_per_board, kSeconds);
    f("climb", window.climb, kSeconds);
    f("steal", window.steal, kSeconds);
    f("logs_go", window.logs_go, kSeconds);
    f("retreat", window.retreat, kSeconds);
    f("toll", window.toll, kAmount);
}

static void fields(Fields& f, DoorTuning& door) {
    span(f, "gap", door.gap);
    f("gap_scale", door.gap_scale);
    f.list("mimic", door.mimic, kChance);
    f("mimics_from", door.mimics_from, kHour);
    f("walkers_from", door.walkers_from, kHour);
    f("walker", door.walker, kChance);
    f("woodcutter_from", door.woodcutter_from, kHour);
    f("woodcutter_knocks", door.woodcutter_knocks, kAmount);
    f("walk_up", door.walk_up, kSeconds);
    f("silent_arrival", door.silent_arrival, kSeconds);
    f("after_return", door.after_return, kSeconds);
    f("lantern_fuel", door.lantern_fuel, kSeconds);
    f("salt_per_visit", door.salt_per_visit, kAmount);
}

static void fields(Fields& f, StrangerTuning& stranger) {
    f("false_chance", stranger.false_chance, kChance);
    f("walk", stranger.walk, kSeconds);
    f("hunger", stranger.hunger, kAnyMeter);
    f("starves_in", stranger.starves_in, kSeconds);
    f.list("pleas", stranger.pleas, kAnyMeter);
    f("strength", stranger.strength, kAnyMeter);
    f("meal_strength", stranger.meal_strength, kAmount);
    f("dark_weakens", stranger.dark_weakens, kAmount);
    f("left_body", stranger.left_body, kSeconds);
    f("watched_body", stranger.watched_body, kSeconds);
    f("first_lesson", stranger.first_lesson, kSeconds);
    f("lesson_gap", stranger.lesson_gap, kSeconds);
    f.list("lesson_hours", stranger.lesson_hours, kHour);
    f("caution", stranger.caution, kSeconds);
    f("first_demand", stranger.first_demand, kSeconds);
    f("demand_gap", stranger.demand_gap);
    f("least_demand_gap", stranger.least_demand_gap, kSeconds);
    span(f, "demand_scale", stranger.demand_scale);
    f("daybreak", stranger.daybreak, kSeconds);
    f("strikes_at", stranger.strikes_at, kSeconds);
}

static void fields(Fields& f, ScoreTuning& score) {
    f("survived", score.survived, kAmount);
    f("visitor", score.visitor, kAmount);
    f("burn", score.burn, kAmount);
    f("stranger", score.stranger, kAmount);
    f.keyed("held", score.held, kAmount);
}

static void fields(Fields& f, DifficultyTuning& difficulty) {
    f("start_wood", difficulty.start_wood, kAmount);
    f("wood", difficulty.wood, kFactor);
    f("traps", difficulty.traps, kFactor);
    f("hunger", difficulty.hunger, kFactor);
    f("spoil", difficulty.spoil, kFactor);
    f("grin_time", difficulty.grin_time, kSeconds);
    f("quick", difficulty.quick, kFactor);
    f("mimic", difficulty.mimic, kChance);
    f("burn", difficulty.burn, kFactor);
    f("chop", difficulty.chop, kFactor);
    f("shed_loss", difficulty.shed_loss, kChance);
    f("glimpses", difficulty.glimpses);
    f("shed_cap", difficulty.shed_cap, kAmount);
    f("bundles", difficulty.bundles, kAmount);
    f("trader_from", difficulty.trader_from, kHour);
    f("trader_comes", difficulty.trader_comes, kChance);
    f("blood_off", difficulty.blood_off, kAmount);
    f("iron_trap", difficulty.iron_trap);
}

void fields(Fields& f, Tuning& tuning) {
    f("dusk", tuning.dusk);
    f("fire", tuning.fire);
    f("food", tuning.food);
    f("wood", tuning.wood);
    f("trip", tuning.trip);
    f("hunter", tuning.hunter);
    f("window", tuning.window);
    f("door", tuning.door);
    f("stranger", tuning.stranger);
    f("score", tuning.score);
    f("later", tuning.later);
    f.keyed("difficulties", tuning.difficulties);
    f.object("bargains", [&] {
        // A command that is free stays free.
        static constexpr auto kUsual = usual_bargains();
        for (const Command command : core::every<Command>()) {
            if (kUsual[command] != Bargain{}) f(core::name_of(command), tuning.bargains[command]);
        }
    });
}

}  // namespace firelight
