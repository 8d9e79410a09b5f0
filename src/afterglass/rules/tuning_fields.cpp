#include "afterglass/rules/tuning_fields.hpp"

#include "afterglass/rules/tain.hpp"

namespace afterglass {
namespace {

// Wide enough for an experiment, and narrow enough that no rule divides by zero, overflows or leaves the
// keep.
constexpr core::Range kShare{0, 1};
constexpr core::Range kFactor{0, 10};
constexpr core::Range kSomeFactor{0.1, 10};
constexpr core::Range kFigure{0, 100};
constexpr core::Range kSomeFigure{1, 100};
constexpr core::Range kStore{0, 1000};
constexpr core::Range kSeconds{0, 600};
constexpr core::Range kPhaseSeconds{10, 600};
constexpr core::Range kSteps{0, kKeepWidth};
constexpr core::Range kOffLight{0.1, 3};
constexpr core::Range kDay{1, kDaysInSeason};

void span(core::Fields& f, std::string_view name, core::Span& span) {
    f.object(name, [&] {
        f("low", span.low, kShare);
        f("high", span.high, kShare);
        f.require(span.low <= span.high, "low is above high");
    });
}

}  // namespace

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(core::Fields& f, SeasonTuning& season) {
    f("day", season.day, kSomeFactor);
    f("night", season.night, kSomeFactor);
}

static void fields(core::Fields& f, WorkTuning& work) {
    f.keyed("rate", work.rate, kFigure);
    f("sick", work.sick, kFactor);
    f("hungry", work.hungry, kFactor);
    f("peace", work.peace, kFactor);
    f("twinned", work.twinned, kFactor);
    f("nightmare", work.nightmare, kFactor);
    f("whispered", work.whispered, kFactor);
}

static void fields(core::Fields& f, LifeTuning& life) {
    f("newcomers_below", life.newcomers_below, {0, kMostLiving});
    f("young", life.young, kShare);
    f("old", life.old, kShare);
    f("meal", life.meal, kFactor);
    f("starves_at", life.starves_at, kFactor);
    f("fed_at", life.fed_at, kFigure);
    f("old_age", life.old_age, kShare);
    span(f, "old_age_at", life.old_age_at);
    f("peace_days", life.peace_days, kFigure);
}

static void fields(core::Fields& f, SicknessTuning& sickness) {
    f("chance", sickness.chance, kShare);
    f("crowded", sickness.crowded, kFactor);
    f("beds", sickness.beds, kFigure);
    f("quarters_beds", sickness.quarters_beds, kFigure);
    span(f, "at", sickness.at);
    f("days", sickness.days, kFactor);
}

static void fields(core::Fields& f, RaidTuning& raid) {
    f.list("base", raid.base, kFigure);
    f("spread", raid.spread, kFigure);
    f("least", raid.least, kFigure);
    f("per_raider", raid.per_raider, kSomeFigure);
    f("sighted_at", raid.sighted_at, kShare);
    f("strikes_at", raid.strikes_at, kShare);
    f("ward_cost", raid.ward_cost, kFigure);
    f("ward", raid.ward, kFigure);
    f("risk_held", raid.risk_held, kFactor);
    f("risk_breached", raid.risk_breached, kFactor);
    span(f, "risk", raid.risk);
    f("least_defense", raid.least_defense, kSomeFactor);
    f("body_if_held", raid.body_if_held, kShare);
    f("loot", raid.loot, kShare);
    f("stored", raid.stored, kShare);
}

static void fields(core::Fields& f, BlazeTuning& blaze) {
    f("chance", blaze.chance, kShare);
    span(f, "at", blaze.at);
    f("first_heat", blaze.first_heat, {0.01, 1});
    f("growth", blaze.growth, kShare);
    f("dousing", blaze.dousing, kShare);
    f("risk", blaze.risk, kShare);
    f("spreads_after", blaze.spreads_after, kSeconds);
}

static void fields(core::Fields& f, TraitTuning& trait) {
    f.keyed("power", trait.power, kFactor);
    f("gate_risk", trait.gate_risk, kFactor);
    f("sickness", trait.sickness, kFactor);
    f("grief", trait.grief, kFactor);
}

static void fields(core::Fields& f, DeadTraitTuning& trait) {
    f("work", trait.work, kFactor);
    f("essence", trait.essence, kFactor);
    f("fight", trait.fight, kFactor);
    f("reach", trait.reach, kSteps);
    f("fade", trait.fade, kFactor);
    f("drain", trait.drain, kFactor);
    f("dread", trait.dread, kFactor);
}

static void fields(core::Fields& f, QuirkTuning& quirks) {
    f("bitter_wards", quirks.bitter_wards, kFactor);
    f("keening_calms", quirks.keening_calms, kFigure);
    f("hoard", quirks.hoard, kFigure);
    f("hoards_from", quirks.hoards_from, kFigure);
    f("wistful_dreams", quirks.wistful_dreams, kFactor);
}

static void fields(core::Fields& f, KindTuning& kind) {
    f("work", kind.work, kFactor);
    f("fight", kind.fight, kFactor);
    f("speed", kind.speed, kSomeFactor);
}

static void fields(core::Fields& f, MirrorTuning& mirror) {
    f("glass", mirror.glass, kStore);
    f("places", mirror.places, {1, kMostShades});
}

static void fields(core::Fields& f, ShadeTuning& shade) {
    f("least_strength", shade.least_strength, kShare);
    f("speed", shade.speed, kSomeFigure);
    f("stair_secs", shade.stair_secs, kSeconds);
    f("stair_cost", shade.stair_cost, kSomeFigure);
    f("notices", shade.notices, kSteps);
    f("edge", shade.edge, kSteps);
    f("reach", shade.reach, kSteps);
    f("at_post", shade.at_post, kSteps);
    f("wakes_apart", shade.wakes_apart, kSomeFigure);
    f("help_cost", shade.help_cost, kFigure);
}

static void fields(core::Fields& f, TwinTuning& twins) {
    f("essence", twins.essence, kShare);
    f("glass", twins.glass, kShare);
    f("candles", twins.candles, kShare);
    f("guidance", twins.guidance, kShare);
    f("most_guidance", twins.most_guidance, kFigure);
    f("watch", twins.watch, kFactor);
    f("dreams", twins.dreams, kFactor);
    f("rested", twins.rested, kFactor);
    f("shift", twins.shift, kShare);
}

static void fields(core::Fields& f, LightTuning& light) {
    f("wax", light.wax, {1, kStore.most});
    f("burn", light.burn, kFigure);
    f("least_radius", light.least_radius, kSteps);
    f("extra_radius", light.extra_radius, kSteps);
    f("rift_dark", light.rift_dark, kFactor);
    f("ward_cost", light.ward_cost, kFigure);
}

static void fields(core::Fields& f, TideTuning& tide) {
    f("creepers", tide.creepers, kFigure);
    f("per_night", tide.per_night, kFigure);
    f("new_moon", tide.new_moon, kFactor);
    f.list("tides", tide.tides, core::Range{1, kMostTides - 1});
    span(f, "during", tide.during);
    span(f, "drift", tide.drift);
    f("spread", tide.spread, kShare);
    f("stragglers", tide.stragglers, kShare);
    span(f, "stragglers_at", tide.stragglers_at);
    span(f, "limits", tide.limits);
    f("hunters", tide.hunters, kShare);
    f("seepers", tide.seepers, kShare);
    f("seepers_from", tide.seepers_from, kFigure);
    f("seep_width", tide.seep_width, kSteps);
}

static void fields(core::Fields& f, UnlitTuning& unlit) {
    f("health", unlit.health, {0.1, kStore.most});
    f("speed", unlit.speed, kSomeFigure);
    f("stair_secs", unlit.stair_secs, kSeconds);
    f("replan_secs", unlit.replan_secs, kSeconds);
    f("burn", unlit.burn, kFigure);
    f("wax", unlit.wax, kFigure);
    f("wax_reach", unlit.wax_reach, kSteps);
    f("drain", unlit.drain, kFigure);
    f("drain_reach", unlit.drain_reach, kSteps);
    f("senses", unlit.senses, kSteps);
    f("tallow", unlit.tallow, kFigure);
}

static void fields(core::Fields& f, CreepTuning& creep) {
    f("stair_cost", creep.stair_cost, kSomeFigure);
    f("stands_off", creep.stands_off, kOffLight);
    f("flees", creep.flees, kOffLight);
    f("flee_secs", creep.flee_secs, kSeconds);
    f("veil_reach", creep.veil_reach, kSomeFactor);
}

static void fields(core::Fields& f, MawTuning& maw) {
    f("from_night", maw.from_night, kFigure);
    f("before_tide", maw.before_tide, kShare);
    f("emerge_secs", maw.emerge_secs, kSeconds);
    f("most_workers", maw.most_workers, kFigure);
    f("guard_reach", maw.guard_reach, kSteps);
    f("keeps_above", maw.keeps_above, kShare);
    f("picks_above", maw.picks_above, kShare);
}

static void fields(core::Fields& f, WeeperTuning& weeper) {
    span(f, "at", weeper.at);
    f("from_walls", weeper.from_walls, kFactor);
    f("weep_secs", weeper.weep_secs, kSeconds);
    f("night_light", weeper.night_light, kFigure);
}

static void fields(core::Fields& f, HollowTuning& hollow) {
    f("at", hollow.at, kShare);
    f("remembrance", hollow.remembrance, kFigure);
}

static void fields(core::Fields& f, RiteTuning& rite) {
    f("most_dread", rite.most_dread, kSomeFigure);
    f("restless_dread", rite.restless_dread, kFactor);
    f("wraith_dread", rite.wraith_dread, kFactor);
    f("wraith_at", rite.wraith_at, kSomeFigure);
    f("at_rest", rite.at_rest, kFigure);
    f("bind", rite.bind, kFigure);
    f("banish", rite.banish, kFigure);
    f("vigil", rite.vigil, kFigure);
    f("most_vigils", rite.most_vigils, kFigure);
    f("name", rite.name, kFigure);
    f("named_fade", rite.named_fade, kFactor);
    f("remember", rite.remember, kFigure);
    f("remembered", rite.remembered, kFigure);
    f("bad_luck_days", rite.bad_luck_days, kFigure);
    f("bad_luck", rite.bad_luck, kFactor);
}

static void fields(core::Fields& f, ChurchTuning& church) {
    f("day", church.day, {2, kDaysInSeason});
    f("at", church.at, kShare);
    f("warns_from", church.warns_from, kFigure);
    f("censures_from", church.censures_from, kFigure);
    f("blessing_candles", church.blessing_candles, kFigure);
    f("blessing_remembrance", church.blessing_remembrance, kFigure);
    f("tithe_essence", church.tithe_essence, kFigure);
    f("tithe_remembrance", church.tithe_remembrance, kFigure);
    f("tithe_candles", church.tithe_candles, kFigure);
    f("dread_after_censure", church.dread_after_censure, kFigure);
}

static void fields(core::Fields& f, EclipseTuning& eclipse) {
    f("day", eclipse.day, kDay);
    f("at", eclipse.at, kShare);
    f("secs", eclipse.secs, {1, kSeconds.most});
    f("creepers", eclipse.creepers, kShare);
    f("tide_at", eclipse.tide_at, kShare);
    f("twinned", eclipse.twinned, kFactor);
    f("returned_above", eclipse.returned_above, kShare);
}

void fields(core::Fields& f, Tuning& tuning) {
    f("go_around", tuning.go_around);
    f("line_guard", tuning.line_guard);
    f("traits", tuning.traits);
    f("fire", tuning.fire);
    f("dreamwell", tuning.dreamwell);
    f("whispers", tuning.whispers);
    f("year", tuning.year);
    f("eclipse", tuning.eclipse);
    f("day_secs", tuning.day_secs, kPhaseSeconds);
    f("night_secs", tuning.night_secs, kPhaseSeconds);
    f("hardness", tuning.hardness, kSomeFactor);
    f("maw_hardness", tuning.maw_hardness, kSomeFactor);
    f("long_night", tuning.long_night, kSomeFactor);
    f("long_night_creepers", tuning.long_night_creepers, kFactor);
    f("cracks_max", tuning.cracks_max, kSomeFigure);
    f("start_floors", tuning.start_floors, {1, 4});
    f("start_stone", tuning.start_stone, kStore);
    f("start_food", tuning.start_food, kStore);
    f("start_candles", tuning.start_candles, kStore);
    f("start_glass", tuning.start_glass, kStore);
    f("room_stone", tuning.room_stone, kStore);
    f("room_cap", tuning.room_cap, {1, kMostLiving});
    f("maw_line", tuning.maw_line, kFigure);
    f("maw_break", tuning.maw_break, kSeconds);
    f("dread_per_broken", tuning.dread_per_broken, kFactor);
    f("haunt_work", tuning.haunt_work, kShare);
    f("weepers_max", tuning.weepers_max, {0, kMostLiving});
    f("ward_hold", tuning.ward_hold, kSeconds);
    f("steel_fight", tuning.steel_fight, kFactor);
    f("fade_per_night", tuning.fade_per_night, kFigure);
    f("dread_living_per", tuning.dread_living_per, kSomeFigure);
    f.keyed("seasons", tuning.seasons);
    f("work", tuning.work);
    f("life", tuning.life);
    f("sickness", tuning.sickness);
    f("raid", tuning.raid);
    f("blaze", tuning.blaze);
    f.keyed("in_life", tuning.in_life);
    f.keyed("in_death", tuning.in_death);
    f.keyed("kinds", tuning.kinds);
    f.keyed("unlit", tuning.unlit);
    f("quirks", tuning.quirks);
    f.keyed("mirrors", tuning.mirrors);
    f("shade", tuning.shade);
    f("twins", tuning.twins);
    f("light", tuning.light);
    f("tide", tuning.tide);
    f("creep", tuning.creep);
    f("maw", tuning.maw);
    f("weeper", tuning.weeper);
    f("hollow", tuning.hollow);
    f("rite", tuning.rite);
    f("church", tuning.church);
    f("darkening", tuning.darkening);
}

}  // namespace afterglass
