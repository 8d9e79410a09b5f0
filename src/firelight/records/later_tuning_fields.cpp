#include "firelight/records/figure_fields.hpp"

namespace firelight {
namespace {

constexpr Range kDivisor{1, 1000};
constexpr Range kChoreHours{1, kHoursInDay};
constexpr Range kPercent{100, 1000};

}  // namespace

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(Fields& f, LaterDuskTuning& dusk) {
    f("hunger", dusk.hunger, kAnyMeter);
    f("hunter", dusk.hunter, kSeconds);
    f("window", dusk.window, kSeconds);
    f("hatch", dusk.hatch, kSeconds);
    f("knock", dusk.knock, kSeconds);
    f("stranger_hunger", dusk.stranger_hunger, kAnyMeter);
    f("stranger_weakens", dusk.stranger_weakens, kAmount);
    f.list("stories", dusk.stories, kSeconds);
    f("shows_strength", dusk.shows_strength, kSeconds);
    f("fur", dusk.fur, kChance);
}

static void fields(Fields& f, StoveTuning& stove) {
    f("burn", stove.burn, kFactor);
    f("cook_time", stove.cook_time, kSeconds);
    f("room_cold", stove.room_cold, kFactor);
    f("warming", stove.warming, kFactor);
    f("thaw", stove.thaw, kFactor);
}

static void fields(Fields& f, HatchTuning& hatch) {
    span(f, "gap", hatch.gap);
    f("gap_scale", hatch.gap_scale);
    f("sated_gap", hatch.sated_gap, kFactor);
    f("creak", hatch.creak, kSeconds);
    f("lift", hatch.lift);
    f("slammed", hatch.slammed, kSeconds);
    f("foiled", hatch.foiled, kSeconds);
    f("robbing", hatch.robbing, kSeconds);
    f("taking", hatch.taking, kSeconds);
}

static void fields(Fields& f, BlizzardTuning& blizzard) {
    f("burn", blizzard.burn, kFactor);
    f("trip", blizzard.trip, kFactor);
    f("pull", blizzard.pull, kFactor);
    f("pull_curtained", blizzard.pull_curtained, kFactor);
    f("stumble", blizzard.stumble, kChance);
    f("stumble_by", blizzard.stumble_by, kChance);
    f("stumble_costs", blizzard.stumble_costs, kSeconds);
    f("lost", blizzard.lost, kChance);
    f("lost_by", blizzard.lost_by, kChance);
    f("thaw_points", blizzard.thaw_points, kAnyMeter);
    f("thaw", blizzard.thaw, kFactor);
    f("thaw_racked", blizzard.thaw_racked, kFactor);
    f("rack_holds", blizzard.rack_holds, kAmount);
    f("frozen_burn", blizzard.frozen_burn, kFactor);
}

static void fields(Fields& f, ColdTuning& cold) {
    f.list("room", cold.room, kAnyMeter);
    f("wind_bare", cold.wind_bare, kAnyMeter);
    f("wind_boarded", cold.wind_boarded, kAnyMeter);
    f("insulation", cold.insulation, kAnyMeter);
    f("room_follows", cold.room_follows, kFactor);
    f("door", cold.door, kAnyMeter);
    f("door_ajar", cold.door_ajar, kAnyMeter);
    f("coat", cold.coat, kChance);
    f("trousers", cold.trousers, kChance);
    f("hat", cold.hat, kChance);
    f("socks", cold.socks, kChance);
    f("outside", cold.outside, kAnyMeter);
    f("warming", cold.warming, kAnyMeter);
    f("warming_by_gap", cold.warming_by_gap, kFactor);
    f("chilling", cold.chilling, kFactor);
    f("chilling_through_fur", cold.chilling_through_fur, kChance);
    f("hungry_above", cold.hungry_above, kAnyMeter);
    f("hunger", cold.hunger, kFactor);
    f("slow_from", cold.slow_from, kAnyMeter);
    f("stoke", cold.stoke, kFactor);
    f("trip", cold.trip, kFactor);
}

static void fields(Fields& f, GoblinTuning& goblins) {
    f("at_heels", goblins.at_heels, kChance);
    f("at_running_heels", goblins.at_running_heels, kChance);
    f("first_cabinet", goblins.first_cabinet, kSeconds);
    span(f, "cabinet_gap", goblins.cabinet_gap);
    f("cabinet", goblins.cabinet, kChance);
    f("cabinet_logs", goblins.cabinet_logs, kDivisor);
    f("cabinet_most_added", goblins.cabinet_most_added, kChance);
    f("calm", goblins.calm, kFactor);
    f("first_raid", goblins.first_raid, kSeconds);
    f("bold_after", goblins.bold_after, kSeconds);
    span(f, "raid_gap", goblins.raid_gap);
    span(f, "bold_raid_gap", goblins.bold_raid_gap);
    f("steals_at", goblins.steals_at, kSeconds);
    f("raid", goblins.raid, kSeconds);
    f("whim", goblins.whim, kFactor);
    f("first_gust", goblins.first_gust, kSeconds);
    span(f, "gust_gap", goblins.gust_gap);
    f("guest", goblins.guest, kSeconds);
    f("rat", goblins.rat, kChance);
}

static void fields(Fields& f, MoonTuning& moon) {
    f("ash", moon.ash, kChance);
    f("snatch", moon.snatch, kChance);
    f("snatched_logs", moon.snatched_logs, kAmount);
    span(f, "blood_gap", moon.blood_gap);
    f("foretold_at", moon.foretold_at, kSeconds);
    f("open_for", moon.open_for, kSeconds);
}

static void fields(Fields& f, Weariness& weariness) {
    f("hunger", weariness.hunger, kFactor);
    f("stoke", weariness.stoke, kFactor);
    f("trip", weariness.trip, kFactor);
    f("trip_added", weariness.trip_added, kFactor);
    span(f, "doze_gap", weariness.doze_gap);
    span(f, "doze", weariness.doze);
    span(f, "illusion_gap", weariness.illusion_gap);
    f("whispers", weariness.whispers, kFactor);
}

static void fields(Fields& f, WakeTuning& wake) {
    f.list("days", wake.days);
    f("stirs", wake.stirs, kSeconds);
    span(f, "first_illusion", wake.first_illusion);
    f("knock", wake.knock, kChance);
    f("howl", wake.howl, kChance);
    f("woman", wake.woman, kChance);
    f("woman_needs", wake.woman_needs, kSeconds);
    f("woman_leaves", wake.woman_leaves, kSeconds);
    f("phantom_hatch", wake.phantom_hatch, kChance);
    f("hatch_gap_divisor", wake.hatch_gap_divisor, kDivisor);
    span(f, "howl_eyes", wake.howl_eyes);
    span(f, "howl_gap", wake.howl_gap);
    f("eyes", wake.eyes, kFactor);
    span(f, "eyes_last", wake.eyes_last);
    f("grin", wake.grin, kFactor);
    span(f, "grin_lasts", wake.grin_lasts);
}

static void fields(Fields& f, DayTuning& day) {
    f.keyed("hours", day.hours, kChoreHours);
    f("logs", day.logs);
    f("meat", day.meat);
    f("hunt_blood", day.hunt_blood, kChance);
    f("first_salt", day.first_salt);
    f("first_nails", day.first_nails, kChance);
    f("later_salt", day.later_salt);
    f("later_nails", day.later_nails, kChance);
    f("village_blood", day.village_blood, kChance);
    f("her_salt", day.her_salt, kAmount);
    f("visits", day.visits, kAmount);
    f("hall_needs", day.hall_needs, kAmount);
}

static void fields(Fields& f, BonusTuning& bonus) {
    f("blizzard_percent", bonus.blizzard_percent, kAmount);
    f("dawn", bonus.dawn, kAmount);
    f("strong_from", bonus.strong_from, kAnyMeter);
    f.keyed("endings", bonus.endings, kAmount);
    f.keyed("challenge_percent", bonus.challenge_percent, kPercent);
}

void fields(Fields& f, LaterTuning& later) {
    f("dusk", later.dusk);
    f("stove", later.stove);
    f("hatch", later.hatch);
    f("blizzard", later.blizzard);
    f("cold", later.cold);
    f("goblins", later.goblins);
    f("moon", later.moon);
    f("wake", later.wake);
    f("day", later.day);
    f("bonus", later.bonus);
}

}  // namespace firelight
