#pragma once

#include "engine/ui/phrase.hpp"

// The two bars, and what lies over the picture.
namespace afterglass::screens::play::words {

using engine::ui::Counted;
using engine::ui::Phrase;

// clang-format off
inline constexpr Phrase kClose = "Close";
inline constexpr Phrase kNotYet = "Go back";
inline constexpr Phrase kLess = "{what}: less";
inline constexpr Phrase kMore = "{what}: more";
inline constexpr Phrase kOutOf = "{n} of {most}";
inline constexpr Phrase kGroundFloor = "the ground floor";
inline constexpr Phrase kFloor = "floor {n}";

inline constexpr Phrase kPlay = "Play";
inline constexpr Phrase kPause = "Pause";
inline constexpr Phrase kPlayTip = "Play and pause\n[key space] stops the clock and starts it. You can give orders while it stands.";
inline constexpr Phrase kSpeed = "{n}×";
inline constexpr Phrase kSpeedLabel = "Speed {n}×";
inline constexpr Phrase kSpeedTip = "Speed\nThe keys [key 1], [key 2] and [key 4] set it. It changes nothing but the wait.";
inline constexpr Phrase kDayOfSeason = "{season}, day {n}";
inline constexpr Phrase kNightOfSeason = "{season}, night {n}";
inline constexpr Phrase kSeasonBegins = "{season} begins";
inline constexpr Phrase kPhaseInYear = "Year {n}, {phase}";
inline constexpr Phrase kDateTip = "{season} of year {year}\nA season is {days} days and nights. The last night has no moon.";
inline constexpr Phrase kClockLabel = "Time gone by";
inline constexpr Phrase kRaidOmen = "Raid at {hour}\nRaiders strike today. You will see them coming from {sighted}.";
inline constexpr Phrase kChurchOmen = "Inspection at {hour}\nThe Church judges your Dread today.";
inline constexpr Counted kTideOmen{"Tide at {hour}\nOne Creeper rises.", "Tide at {hour}\n{n} Creepers rise together."};
inline constexpr Phrase kMawOmen = "A Maw comes just before them.";
inline constexpr Phrase kHollowWithTide = "The Hollow rises at {hour}.";
inline constexpr Phrase kHollowOmen = "The Hollow, at {hour}\nIt rises, and walks to the Veil.";
inline constexpr Phrase kDailyTrend = "At this pace: {n} a day.";
inline constexpr Phrase kNightlyTrend = "Made tonight: {n}.";
inline constexpr Phrase kRiteTrend = "This rite: {n}.";
inline constexpr Phrase kDread = "Dread";
inline constexpr Phrase kCracks = "Cracks";
inline constexpr Phrase kGaugeLabel = "{what}: {n} of {most}";

inline constexpr Phrase kBuild = "Build";
inline constexpr Phrase kCandle = "Candle";
inline constexpr Phrase kMove = "Move";
inline constexpr Phrase kWard = "Ward";
inline constexpr Phrase kHush = "Hush";
inline constexpr Phrase kFlip = "Flip";
inline constexpr Phrase kFlipTip = "Flip\nTurns the Tain upright, or hangs it under the lake again.";
inline constexpr Phrase kDay = "Day";
inline constexpr Phrase kCrossing = "Crossing";
inline constexpr Phrase kDusk = "Dusk";
inline constexpr Phrase kNight = "Night";
inline constexpr Phrase kRite = "Rite";
inline constexpr Phrase kSeason = "Season";
inline constexpr Phrase kPeople = "People";
inline constexpr Phrase kRecords = "Records";
inline constexpr Phrase kMenu = "Menu";
inline constexpr Phrase kTools = "Tools";
inline constexpr Phrase kPanels = "Panels";

inline constexpr Phrase kGoOn = "Go on";
inline constexpr Phrase kSkip = "Skip";
inline constexpr Phrase kCross = "Let them cross";
inline constexpr Phrase kBeginNight = "Begin night";
inline constexpr Phrase kBeginDay = "Begin day";
inline constexpr Phrase kNextSeason = "Next season";
inline constexpr Phrase kUntilDusk = "Dusk in {n} s";
inline constexpr Phrase kUntilDawn = "Dawn in {n} s";
inline constexpr Phrase kUntilSun = "Sun in {n} s";
inline constexpr Phrase kNoCandleTitle = "No candle is lit";
inline constexpr Phrase kNoCandleText = "In the dark, nothing bars the way to the [Veil], and your [shades] are prey.";
inline constexpr Phrase kNoCandleYes = "Begin in the dark";

inline constexpr Phrase kZoomIn = "Zoom in";
inline constexpr Phrase kZoomOut = "Zoom out";
inline constexpr Phrase kFit = "Fit";
inline constexpr Phrase kNotSaving = "Not saving";
inline constexpr Phrase kCandleHint = "Choose a place for a candle.";
inline constexpr Phrase kNoCandleHint = "You have no candle left.";
inline constexpr Phrase kPickShadeHint = "Choose a shade to move.";
inline constexpr Phrase kPostHint = "Choose where {name} will stand.";
inline constexpr Phrase kWardHint = "Choose a stair or a rift to seal, for {n} essence.";
inline constexpr Phrase kHushedHint = "Hushed. No shade fights or works.";
inline constexpr Phrase kPickedPerson = "{name}: choose a room for {him}.";
inline constexpr Phrase kRoomPlaces = "{room} {n}/{most}";

inline constexpr Phrase kRaidOutmatches = "[Raiders] of strength {strength} strike in {n}\u00a0s. Your [defense] is only {defense}.";
inline constexpr Phrase kRaidMatched = "[Raiders] of strength {strength} strike in {n}\u00a0s. Your [defense] of {defense} will hold.";
inline constexpr Phrase kWardGate = "Ward the gate";
inline constexpr Phrase kMoreGuards = "Guards";
inline constexpr Phrase kFireGrows = "The {room} burns, and the [fire] is growing.";
inline constexpr Phrase kFireDies = "The {room} burns, but the [fire] is going down.";
inline constexpr Phrase kHeat = "Heat";
inline constexpr Phrase kSendYard = "Send the Yard";
inline constexpr Phrase kSendYardTip = "Send the Yard\nEvery mason who is well runs to the fire.";
inline constexpr Phrase kRingBell = "Ring the bell";
inline constexpr Phrase kRingBellTip = "Ring the bell\nEveryone who is well drops their work and runs to the fire. Any of them may die in it.";
inline constexpr Phrase kInspectorComes = "The [inspector] comes in {n}\u00a0s. At this [Dread] you will be [{verdict}].";
inline constexpr Phrase kHoldVigil = "Hold a vigil";
inline constexpr Phrase kShadeHeld = "{name} is [held] in the dark. [Memory]: {n}, and falling.";
inline constexpr Phrase kDropCandle = "Light {him}";
inline constexpr Phrase kBeyondLight = "No candle can reach what holds {him}.";
inline constexpr Phrase kLookInMirror = "Black mirror";
// clang-format on

}  // namespace afterglass::screens::play::words
