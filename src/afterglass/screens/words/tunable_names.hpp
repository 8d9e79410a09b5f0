#pragma once

#include "afterglass/screens/words/tunables.hpp"

// The text of Advanced settings, which only tunables.cpp reads. A new switch or figure needs one row here.
namespace afterglass::screens {

struct SwitchName {
    std::string_view path;
    std::string_view label;
    std::string_view aside;
};

// clang-format off
inline constexpr SwitchName kSwitchNames[]{
    {"go_around", "They go around", "Creepers that are barred gnaw at the way with the fewest lights. Off, they gnaw at the shortest."},
    {"line_guard", "The line is a full job", "A shade that shares a candle with the line does no work but the Watch."},
    {"traits", "Traits", "Off, no trait has any effect, in life or in death."},
    {"fire", "Fire", "Off, nothing burns."},
    {"dreamwell", "Beds and Weepers", "Off, the keep is never crowded, and no Weeper comes."},
    {"whispers", "The dead by day", "Off, no shade whispers or steps through."},
    {"year", "Four seasons", "Off, every season is a spring, with no Long Night. Each is still harder than the last."},
    {"eclipse", "The eclipse", "One day in summer, the Tain wakes at noon."},
};

/// A row is the rest of a path, a space, and its label. A `*` stands for one of several subjects, and a `#` for a
/// job or for a number from 1. A span's `.low` and `.high` share a row.
struct FigureNames {
    TunableGroup group;
    std::string_view rows;
};

inline constexpr FigureNames kFigureNames[]{
    {{"", "The main figures"}, R"(
day_secs Seconds in a day
night_secs Seconds in a night
hardness Each season is harder, times
maw_hardness Each season's Maws are tougher, times
long_night The Long Night's length, times
long_night_creepers The Long Night's Creepers, times
cracks_max Cracks that break the Veil
start_floors Floors of a new keep
start_stone Stone in a new keep
start_food Food in a new keep
start_candles Candles in a new keep
start_glass Glass in a new keep
room_stone Stone for a room
room_cap Workers in a room
maw_line What the line's candle is worth to a Maw
maw_break Seconds for a Maw to break a twin
dread_per_broken Dread for a broken twin
haunt_work Work in a haunted room, times
weepers_max Most Weepers in a night
ward_hold Seconds that a ward holds the Hollow
steel_fight Blows with steel, times
fade_per_night Memory lost each dawn
dread_living_per How many of the living bear 1 Dread
)"},
    {{"seasons", "Seasons"}, R"(
*.day The day's length and output, times
*.night The night's length, times
)"},
    {{"work", "Work"}, R"(
rate.# A day's output (#)
sick Work when sick, times
hungry Work when hungry, times
peace Work at peace, times
twinned Work when twinned, times
nightmare Work after a nightmare, times
whispered Work when whispered to, times
)"},
    {{"life", "Newcomers, food and age"}, R"(
newcomers_below Newcomers come while the living are fewer than
young Share of newcomers who are young
old Share of newcomers who are old
meal Food that each eats in a day
starves_at Days of hunger for each death
fed_at Food that ends a hunger
old_age Daily chance that the old die
old_age_at Share of the day at which they die
peace_days Days of peace
)"},
    {{"sickness", "Sickness"}, R"(
chance Daily chance of a case
crowded That chance when crowded, times
beds Beds, without Quarters
quarters_beds Beds in each Quarters
at Share of the day at which it strikes
days Days that it takes to kill
)"},
    {{"raid", "Raids"}, R"(
base[#] Strength on day #, or 0 for no raid
spread Strength varies by up to
least Least strength
per_raider Strength of one raider
sighted_at Share of the day at which they are sighted
strikes_at Share of the day at which they strike
ward_cost Essence for the gate ward
ward Defense from the gate ward
risk_held A guard's risk in an even fight that is won
risk_breached A guard's risk in an even fight that is lost
risk Limit of a guard's risk
least_defense Least defense that risk is reckoned by
body_if_held Chance that a beaten raid leaves a body
loot Share of the stores that a breach takes
stored That share with a Granary or a Cellar, times
)"},
    {{"blaze", "Fire"}, R"(
chance Daily chance of a fire
at Share of the day at which it starts
first_heat Heat as it starts, of 1
growth Heat gained each second
dousing Heat that each person takes off each second
risk Chance each second of dying at full heat
spreads_after Seconds at full heat until it spreads
)"},
    {{"in_life", "Traits in life"}, R"(
*.power.# Work (#), times
*.gate_risk Risk at the gate, times
*.sickness Time that sickness takes to kill, times
*.grief Work when grieving, times
)"},
    {{"in_death", "Traits in death"}, R"(
*.work Work, times
*.essence Essence sung, times
*.fight Blows, times
*.reach Further reach, in steps
*.fade Fading, times
*.drain Memory lost to the Unlit, times
*.dread Dread to keep
)"},
    {{"quirks", "Quirks of the dead"}, R"(
bitter_wards Cost of wards with a Bitter shade, times
keening_calms Restless that a Keening shade calms
hoard Candles that a hoarder takes
hoards_from Candles in store that tempt a hoarder
wistful_dreams Work after a Wistful shade's dreams, times
)"},
    {{"kinds", "Kinds of shade"}, R"(
*.work Work, times
*.fight Harm done each second
*.speed Speed, times
)"},
    {{"mirrors", "Mirrors"}, R"(
*.glass Glass to make it
*.places Shades that it holds
)"},
    {{"shade", "Shades"}, R"(
least_strength Strength with no memory left, of 1
speed Steps walked each second
stair_secs Seconds on a stair
stair_cost Steps that it would walk to avoid a stair
notices Steps beyond its light that it watches
edge Steps that it keeps inside its light
reach Steps that it can strike across
at_post Steps from its post that it can work
wakes_apart Steps between those who wake
help_cost Memory for a day's help
)"},
    {{"twins", "Night work"}, R"(
essence Essence sung each second
glass Glass made each second
candles Candles made each second
guidance Guidance gathered each second
most_guidance Most guidance in store
watch Defense for a whole night's Watch
dreams Work after good dreams, times
rested Fading after rest, times
shift Share of the night that counts as a shift
)"},
    {{"light", "Candles and wards"}, R"(
wax Wax in a candle
burn Wax burnt each second
least_radius Steps lit by a stub, each way
extra_radius Further steps lit by a new candle
rift_dark Steps from a rift that stay dark
ward_cost Essence for a ward
)"},
    {{"tide", "Tides"}, R"(
creepers Creepers, before the nights add any
per_night Creepers that each night adds
new_moon Creepers at the new moon, times
tides[#] Tides on night #
during Share of the night that tides fall in
drift Where a tide falls in its part of that
spread Share of the night that a tide strays by
stragglers Chance that a Creeper comes alone
stragglers_at Share of the night at which it does
limits Share of the night that any may come in
hunters Chance that a Creeper hunts candles
seepers Chance that a Creeper seeps
seepers_from First night of seeping
seep_width Steps of dark that a seeper needs
)"},
    {{"unlit", "The Unlit"}, R"(
*.health Health
*.speed Steps walked each second
*.stair_secs Seconds on a stair
*.replan_secs Seconds between changes of mind
*.burn Health lost each second in light
*.wax Wax eaten each second
*.wax_reach Steps that it eats wax across
*.drain Memory drunk each second
*.drain_reach Steps that it drinks across
*.senses Steps at which it senses a shade
*.tallow Candles it leaves when a shade kills it
)"},
    {{"creep", "Creeping"}, R"(
stair_cost Steps that they would walk to avoid a stair
stands_off Steps from the light that they gnaw at
flees Steps past the light that they flee to
flee_secs Seconds that they flee for
veil_reach Steps from a Veil mirror at which they cross
)"},
    {{"maw", "Maws"}, R"(
from_night First night with a Maw
before_tide Share of the night that it leads the last tide by
emerge_secs Seconds that it takes to emerge
most_workers Most workers that it counts in a room
guard_reach Steps within which a shade deters it
keeps_above It keeps a target worth this share of the best
picks_above It picks a target worth this share of the best
)"},
    {{"weeper", "Weepers"}, R"(
at Share of the night at which one comes
from_walls Steps that it keeps from the walls
weep_secs Seconds of weeping for a nightmare
night_light Candles that a nightmare burns
)"},
    {{"hollow", "The Hollow"}, R"(
at Share of the night at which it rises
remembrance Remembrance for driving it back
)"},
    {{"rite", "The rite"}, R"(
most_dread Most Dread
restless_dread Dread to leave one Restless
wraith_dread Dread to leave a Wraith
wraith_at Restless nights that make a Wraith
at_rest Remembrance for one laid to rest
bind Essence to bind
banish Essence to banish
vigil Remembrance for a vigil
most_vigils Most vigils in a rite
name Remembrance to name a shade
named_fade Fading when named, times
remember Remembrance to remember a shade
remembered Memory that it gives back
bad_luck_days Days of bad luck
bad_luck Sickness and fire in bad luck, times
)"},
    {{"church", "The Church"}, R"(
day Day of the inspection
at Share of the day at which it judges
warns_from Dread that is warned
censures_from Dread that is censured
blessing_candles Candles in a blessing
blessing_remembrance Remembrance in a blessing
tithe_essence A tithe in essence
tithe_remembrance A tithe in remembrance
tithe_candles A tithe in candles
dread_after_censure Dread after a censure
)"},
    {{"darkening", "The eclipse"}, R"(
day Its day of summer
at Share of the day at which it begins
secs Seconds that it lasts
creepers Its share of that night's Creepers
tide_at Share of it at which they rise
twinned Work and blows of the twinned, times
returned_above Share of its wax that a candle needs to be saved
)"},
};
// clang-format on

}  // namespace afterglass::screens
