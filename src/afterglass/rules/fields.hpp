#pragma once

#include "afterglass/rules/state.hpp"
#include "core/fields.hpp"

// The one list of each struct's fields. `core::Fields` walks it to write, check or read a state, and
// `hash_of` walks it with no names and no virtual calls. A state that passes is safe to step.
namespace afterglass {
namespace limits {

inline constexpr core::Range kCount{0, 1'000'000'000};
inline constexpr core::Range kTally{0, 1'000'000};
inline constexpr core::Range kAmount{0, 1e9};
inline constexpr core::Range kShare{0, 1};
inline constexpr core::Range kId{kNone, kCount.most};
inline constexpr core::Range kSmall{0, 1000};
inline constexpr core::Range kDay{0, kDaysInSeason};
inline constexpr core::Range kSeason{0, 10'000};
inline constexpr core::Range kTicks{0, 10'000'000};
inline constexpr core::Range kLength{1, 1'000'000};
inline constexpr core::Range kAcross{0, kKeepWidth};

[[nodiscard]] constexpr core::Range none_or_one_of(int count) { return {kNone, count - 1.0}; }

}  // namespace limits

/// What is wrong between the parts of a state whose fields are each in range, or null.
[[nodiscard]] const char* fault_in(const State& state);

template <class Walk>
void fields(Walk& f, Spot& spot) {
    f("level", spot.level, {0, kMostFloors - 1});
    f("x", spot.x, limits::kAcross);
}

template <class Walk>
void fields(Walk& f, Calendar& calendar) {
    f("season", calendar.season, {1, limits::kSeason.most});
    f("day", calendar.day, limits::kDay);
    f("phase", calendar.phase);
    f("tick", calendar.tick, limits::kTicks);
    f("day_ticks", calendar.day_ticks, limits::kLength);
    f("dark_tick", calendar.dark_tick, limits::kTicks);
    f("dark_ticks", calendar.dark_ticks, limits::kLength);
    f("elapsed", calendar.elapsed, limits::kCount);
}

template <class Walk>
void fields(Walk& f, Stores& stores) {
    f("food", stores.food, limits::kAmount);
    f("candles", stores.candles, limits::kAmount);
    f("glass", stores.glass, limits::kAmount);
    f("stone", stores.stone, limits::kAmount);
    f("essence", stores.essence, limits::kAmount);
    f("remembrance", stores.remembrance, limits::kAmount);
}

template <class Walk>
void fields(Walk& f, Room& room) {
    f("kind", room.kind);
    f("scorched", room.scorched);
    f("broken", room.broken);
    f("haunted", room.haunted);
    f("blazed", room.blazed, limits::kTicks);
    f("heat", room.heat, limits::kShare);
}

template <class Walk>
void fields(Walk& f, Raid& raid) {
    f("stage", raid.stage);
    f("strength", raid.strength, limits::kAmount);
    f("raiders", raid.raiders, limits::kTally);
    f("strikes_at", raid.strikes_at, limits::kTicks);
    f("warded", raid.warded);
    f("defense", raid.defense, limits::kAmount);
}

template <class Walk>
void fields(Walk& f, Wards& wards) {
    f.list("stairs", wards.stairs);
    f.list("rifts", wards.rifts);
}

template <class Walk>
void fields(Walk& f, NightReport& night) {
    f("slain", night.slain, limits::kTally);
    f("grips", night.grips, limits::kTally);
    f("cracks", night.cracks, limits::kSmall);
    f("broken", night.broken, limits::kSmall);
    f("nightmares", night.nightmares, limits::kSmall);
    f("calmed", night.calmed, limits::kSmall);
    f("essence", night.essence, limits::kAmount);
    f("glass", night.glass, limits::kAmount);
    f("candles", night.candles, limits::kAmount);
    f("guidance", night.guidance, limits::kAmount);
}

template <class Walk>
void fields(Walk& f, Keep& keep) {
    f("calendar", keep.calendar);
    f("loss", keep.loss);
    f("stores", keep.stores);
    f("floors", keep.floors, {1, kMostFloors});
    f.list("rooms", keep.rooms);
    f("dread", keep.dread, limits::kSmall);
    f("cracks", keep.cracks, limits::kSmall);
    f("bad_luck", keep.bad_luck, limits::kSmall);
    f("unlucky", keep.unlucky);
    f("guidance", keep.guidance, limits::kSmall);
    f("inspection_day", keep.inspection_day, limits::kDay);
    f("vigils", keep.vigils, limits::kSmall);
    f("hungry", keep.hungry);
    f("starvation", keep.starvation, limits::kSmall);
    f("healing", keep.healing, limits::kSmall);
    f("raid", keep.raid);
    f("watch", keep.watch, limits::kAmount);
    f("dreams", keep.dreams, limits::kSmall);
    f("steel", keep.steel);
    f("eclipsed", keep.eclipsed);
    f("hush", keep.hush);
    f("wards", keep.wards);
    f("night", keep.night);
}

template <class Walk>
void fields(Walk& f, Life& life) {
    f("id", life.id, limits::kCount);
    f("name", life.name, {0, kKeepNames + kRaiderNames - 1});
    f("age", life.age);
    f("trait", life.trait);
    f("job", life.job);
    f("bond", life.bond);
    f("partner", life.partner, limits::kId);
    f("arrived_season", life.arrived_season, limits::kSeason);
    f("arrived_day", life.arrived_day, limits::kDay);
}

template <class Walk>
void fields(Walk& f, Person& person) {
    fields(f, static_cast<Life&>(person));
    f("sickness", person.sickness, limits::kCount);
    f("peace", person.peace, limits::kCount);
    f("grieving", person.grieving);
    f("nightmare", person.nightmare);
    f("sent_to", person.sent_to, limits::none_or_one_of(kMostRooms));
}

template <class Walk>
void fields(Walk& f, Body& body) {
    fields(f, static_cast<Life&>(body));
    f("death", body.death);
    f("kind", body.kind);
    f("funeral", body.funeral);
}

template <class Walk>
void fields(Walk& f, Walker& walker) {
    f("at", walker.at);
    f("to", walker.to, limits::kAcross);
    f("stair", walker.stair, limits::none_or_one_of(kMostStairs));
    f("climb_left", walker.climb_left, limits::kTicks);
    f("climb", walker.climb, limits::kTicks);
}

template <class Walk>
void fields(Walk& f, Shift& shift) {
    f("rested", shift.rested, limits::kTicks);
    f("sang", shift.sang, limits::kTicks);
    f("watched", shift.watched, limits::kTicks);
    f("forged", shift.forged, limits::kTicks);
    f("dreamed", shift.dreamed, limits::kTicks);
    f("twinned", shift.twinned, limits::kTicks);
    f("kills", shift.kills, limits::kTally);
    f("drained", shift.drained, limits::kSmall);
    f("faded", shift.faded, limits::kSmall);
}

template <class Walk>
void fields(Walk& f, Shade& shade) {
    fields(f, static_cast<Life&>(shade));
    f("kind", shade.kind);
    f("true_kind", shade.true_kind);
    f("memory", shade.memory, {0, kFullMemory});
    f("named", shade.named);
    f("mirror", shade.mirror, limits::kId);
    f("unrest", shade.unrest, limits::kSmall);
    f("help", shade.help);
    f("help_job", shade.help_job);
    f("helped", shade.helped);
    f("post", shade.post);
    f("walker", shade.walker);
    f("ordered", shade.ordered);
    f("held", shade.held);
    f("activity", shade.activity);
    f("shift", shade.shift);
    f("choice", shade.choice);
}

template <class Walk>
void fields(Walk& f, Mirror& mirror) {
    f("id", mirror.id, limits::kCount);
    f("kind", mirror.kind);
}

template <class Walk>
void fields(Walk& f, Candle& candle) {
    f("id", candle.id, limits::kCount);
    f("spot", candle.spot);
    f("wax", candle.wax, limits::kTally);
}

template <class Walk>
void fields(Walk& f, Unlit& unlit) {
    f("id", unlit.id, limits::kCount);
    f("kind", unlit.kind);
    f("hunter", unlit.hunter);
    f("rift", unlit.rift, limits::none_or_one_of(2));
    f("soul", unlit.soul, limits::kId);
    f("health", unlit.health, limits::kAmount);
    f("full_health", unlit.full_health, {kTolerance, limits::kAmount.most});
    f("hit_by", unlit.hit_by, limits::kId);
    f("walker", unlit.walker);
    f("aim", unlit.aim);
    f("target", unlit.target, limits::kId);
    f("at_work", unlit.at_work);
    f("worked", unlit.worked, limits::kTicks);
    f("replan_in", unlit.replan_in, limits::kTicks);
    f("left", unlit.left);
}

template <class Walk>
void fields(Walk& f, Tide& tide) {
    f("at", tide.at, limits::kTicks);
    f("creepers", tide.creepers, limits::kSmall);
}

template <class Walk>
void fields(Walk& f, Forecast& forecast) {
    f.list("tides", forecast.tides);
    f("creepers", forecast.creepers, limits::kSmall);
    f("stragglers", forecast.stragglers, limits::kSmall);
    f("weepers", forecast.weepers, limits::kSmall);
    f("maw", forecast.maw);
    f("hollow", forecast.hollow);
}

template <class Walk>
void fields(Walk& f, Arrival& arrival) {
    f("at", arrival.at, limits::kTicks);
    f("kind", arrival.kind);
    f("rift", arrival.rift, {0, 1});
    f("tide", arrival.tide, limits::none_or_one_of(kMostTides));
    f("hunter", arrival.hunter);
    f("seeper", arrival.seeper);
    f.hex("luck", arrival.luck);
}

template <class Walk>
void fields(Walk& f, Passing& passing) {
    f("person", passing.person, limits::kCount);
    f("at", passing.at, limits::kTicks);
}

template <class Walk>
void fields(Walk& f, Fate& fate) {
    f("raid_strength", fate.raid_strength, limits::kTally);
    f("raid_sighted_at", fate.raid_sighted_at, limits::kTicks);
    f("sickness_at", fate.sickness_at, limits::kTicks);
    f("fire_at", fate.fire_at, limits::kTicks);
    f.list("old_age", fate.old_age);
    f.list("arrivals", fate.arrivals);
}

template <class Walk>
void fields(Walk& f, Page& page) {
    fields(f, static_cast<Life&>(page));
    f("death", page.death);
    f("died_season", page.died_season, limits::kSeason);
    f("died_day", page.died_day, limits::kDay);
    f("kind", page.kind);
    f("guided", page.guided);
    f("woke", page.woke);
    f("overflowed", page.overflowed);
    f("bound", page.bound);
    f("turned_wraith", page.turned_wraith);
    f("named", page.named);
    f("nights", page.nights, limits::kTally);
    f("kills", page.kills, limits::kCount);
    f("days_helped", page.days_helped, limits::kTally);
    f.keyed("nights_in", page.nights_in, core::Range{0, 65535});
    f("ending", page.ending);
    f("ended_season", page.ended_season, limits::kSeason);
    f("ended_day", page.ended_day, limits::kDay);
}

template <class Walk>
void fields(Walk& f, DayFigures& day) {
    f("day", day.day, limits::kDay);
    f("living", day.living, limits::kSmall);
    f("shades", day.shades, limits::kSmall);
    f("dread", day.dread, limits::kSmall);
    f("deaths", day.deaths, limits::kSmall);
    f("slain", day.slain, limits::kTally);
    f("cracks", day.cracks, limits::kSmall);
    f("raid", day.raid);
    f("verdict", day.verdict);
    f("stores", day.stores);
}

template <class Walk>
void fields(Walk& f, SeasonFigures& season) {
    f("days_held", season.days_held, limits::kDay);
    f("deaths", season.deaths, limits::kSmall);
    f("raids", season.raids, limits::kDay);
    f("raids_held", season.raids_held, limits::kDay);
    f("fires", season.fires, limits::kDay);
    f("nightmares", season.nightmares, limits::kSmall);
    f.keyed("verdicts", season.verdicts, limits::kDay);
    f("hollow", season.hollow);
}

template <class Walk>
void fields(Walk& f, Annals& annals) {
    f.list("book", annals.book);
    f("forgotten_at_rest", annals.forgotten_at_rest, limits::kCount);
    f("forgotten_lost", annals.forgotten_lost, limits::kCount);
    f("today", annals.today);
    f.list("days", annals.days);
    f("season", annals.season);
}

template <class Walk>
void fields(Walk& f, State& state) {
    fields(f, static_cast<Keep&>(state));
    f.list("living", state.living);
    f.list("bodies", state.bodies);
    f.list("shades", state.shades);
    f.list("mirrors", state.mirrors);
    f.list("candles", state.candles);
    f.list("unlit", state.unlit);
    f("forecast", state.forecast);
    f("mourned", state.mourned, limits::kSmall);
    f("fate", state.fate);
    f.decimal("seed", state.seed);
    f("next_id", state.next_id, limits::kCount);
    f("annals", state.annals);
    f.hex("random", state.random.word);
    if constexpr (std::is_base_of_v<core::Fields, Walk>) {
        const char* fault = fault_in(state);
        f.require(fault == nullptr, fault != nullptr ? fault : "");
    }
}

}  // namespace afterglass
