#pragma once

#include "afterglass/rules/tunables.hpp"
#include "afterglass/screens/preferences.hpp"
#include "afterglass/screens/shelf.hpp"
#include "engine/ui/phrase.hpp"

// The words of the title screen and of the Menu.
namespace afterglass::screens::menu_words {

using core::PerEnum;
using engine::ui::Counted;
using engine::ui::Phrase;

// clang-format off
inline constexpr Phrase kGame = "Afterglass";
inline constexpr std::array<Phrase, 3> kOmens{
    "Whoever dies in this keep wakes in its reflection.",
    "You will need them there.",
    "They are not the only ones who wake."};
inline constexpr Phrase kPlayGuided = "Begin, with the guide";
inline constexpr Phrase kPlayUnguided = "Begin without it";
inline constexpr Phrase kContinue = "Continue";
inline constexpr Phrase kToFirelight = "Back to Firelight";

inline constexpr Phrase kMenu = "Menu";
inline constexpr Phrase kSettings = "Settings";
inline constexpr Phrase kSaves = "Saves";
inline constexpr Phrase kWords = "Words";
inline constexpr Phrase kBack = "Back";
inline constexpr Phrase kToTitle = "Title screen";

// Settings
inline constexpr Phrase kPlay = "Play";
inline constexpr Phrase kAutoPause = "Pause when danger comes";
inline constexpr Phrase kGuide = "The guide";
inline constexpr Phrase kGuideAside = "Its cards are for a first season. Turning it on starts them again.";
inline constexpr Phrase kPicture = "Picture";
inline constexpr Phrase kUpright = "Turn the Tain upright";
inline constexpr Phrase kRoomLabels = "Name the rooms";
inline constexpr Phrase kDuskRoutes = "Show their routes at dusk";
inline constexpr Phrase kFullscreen = "Full screen";
inline constexpr Phrase kMotion = "Motion";
inline constexpr PerEnum<Motion, Phrase> kMotions{{"System", "Less", "Full"}};
inline constexpr Phrase kMotionAside = "Less stops the flicker, the crawling arrows, the camera's glides and the crossing.";
inline constexpr Phrase kSound = "Sound";
inline constexpr Phrase kEffects = "Effects";
inline constexpr Phrase kAmbience = "Ambience";
inline constexpr Phrase kPercent = "{n}%";
inline constexpr Phrase kSilent = "It is silent already.";
inline constexpr Phrase kLoudest = "It goes no louder.";
inline constexpr Phrase kVibration = "Vibration";
inline constexpr Phrase kCues = "What each sound means";
inline constexpr Phrase kSoundIsOff = "Sound is off.";
inline constexpr Phrase kRules = "Rules";
inline constexpr Phrase kAdvanced = "Advanced";

// Advanced
inline constexpr Phrase kAdvancedAside = "These are this keep's rules, and a new keep inherits what you change. A day or a night that has begun keeps its length and its luck.";
inline constexpr Phrase kSwitches = "Switches";
inline constexpr Phrase kHarrowing = "The harrowing";
inline constexpr Phrase kHarrowingAside = "Other figures, for a keep that must be watched. Traits count twice. A Maw passes the line by and breaks twins, and their rooms do little next day. A nightmare burns a candle, and a slain Maw or Weeper leaves tallow.";
inline constexpr Phrase kFigures = "Figures";
inline constexpr Counted kChanged{"1 changed", "{n} changed"};
inline constexpr Phrase kSet = "Set";
inline constexpr Phrase kResetTo = "Reset to {n}";
inline constexpr Phrase kResetAll = "Reset all";
inline constexpr Phrase kResetAllTitle = "Reset every rule?";
inline constexpr Phrase kResetAllText = "Each switch and figure goes back to the game's own.";
inline constexpr Phrase kNothingChanged = "You have changed nothing.";
inline constexpr PerEnum<Objection, Phrase> kObjections{{
    "",
    "This version of the game has no such rule.",
    "That is not a number.",
    "It cannot be less than 0.",
    "It must be from {least} to {most}.",
    "It must be a whole number.",
    "The lower of the pair cannot be above the higher.",
    "Today's keep is the same for everyone, so its rules are locked.",
    "That many cracks are open already. It would end the keep."}};
inline constexpr Counted kFollowed{"This version of the game has changed a rule, and your keep follows it: {rules}.",
                                   "This version of the game has changed {n} rules, and your keep follows them: {rules}."};
inline constexpr Phrase kAndOthers = "{rules}; and others";

// Saves
inline constexpr Phrase kDaily = "Today's keep";
inline constexpr Phrase kDailyAside = "Everyone who begins it on {date} gets the same luck, under the same rules.";
inline constexpr Phrase kBeginDaily = "Begin today's keep";
inline constexpr Phrase kContinueDaily = "Continue it";
inline constexpr Phrase kDailyAgain = "Try it again";
inline constexpr Phrase kYourKeeps = "Your keeps";
inline constexpr Phrase kSlot = "Slot {n}";
inline constexpr Phrase kPlaying = "You are here";
inline constexpr Phrase kEmptySlot = "Nobody lives here yet.";
inline constexpr Phrase kWhen = "{season}, year {year}. Day {day}, {phase}.";
inline constexpr Phrase kByDay = "in daylight";
inline constexpr Phrase kWhenEve = "{season}, year {year}. The eve.";
inline constexpr Counted kRooms{"1 room", "{n} rooms"};
inline constexpr Phrase kLiving = "{n} living";
inline constexpr Counted kShades{"1 shade", "{n} shades"};
inline constexpr Phrase kPlayed = "Played {when}.";
inline constexpr Phrase kDailyOf = "The keep of {date}.";
inline constexpr Phrase kNewKeep = "New keep";
inline constexpr Phrase kStartOver = "Start over";
inline constexpr Phrase kDelete = "Delete";
inline constexpr Phrase kExport = "Export";
inline constexpr Phrase kLoadFile = "Load a file";
inline constexpr Phrase kPickFile = "Choose a file";
inline constexpr Phrase kReplace = "Replace it";
inline constexpr Phrase kStartOverTitle = "Start slot {n} over?";
inline constexpr Phrase kDeleteTitle = "Delete slot {n}?";
inline constexpr Phrase kLoadTitle = "Load a file over slot {n}?";
inline constexpr Phrase kReplaceTitle = "Replace the keep in slot {n}?";
inline constexpr Phrase kWillBeLost = "Its keep and its dead will be gone for good. Export it first, if you may want them back.";
inline constexpr Phrase kNoSlotFree = "No slot is free. The keep you are in will be gone for good, unless you export it first.";
inline constexpr Phrase kLostIfLoaded = "If the file is sound, this keep will be gone for good. If it is not, nothing changes.";
inline constexpr PerEnum<Slot::Flaw, Phrase> kFlaws{{
    "",
    "This save was damaged. Its spare copy stands in.",
    "A save was here, and it cannot be read. The damaged text has been set aside.",
    "A newer version of the game wrote this save, so it is left alone. Reload the page to update."}};
inline constexpr Phrase kFlawedSlot = "Slot {n}. {flaw}";
inline constexpr PerEnum<SavingTrouble, Phrase> kTroubles{{
    "",
    "This browser allows no storage, so your keep lasts only until the page closes. Export it to keep it.",
    "Storage is full, so a keep is not being saved. Export it, or delete another slot.",
    "A newer version of the game owns this slot, so your keep is not being saved. Export it, and reload the page.",
    "Your keep could not be written down as it now is. Its last good save is safe."}};
inline constexpr Phrase kBadFile = "{file} will not load: {cause}. Nothing has been changed.";
inline constexpr Phrase kNewerFile = "{file} will not load: {cause}. Reload the page to update the game. Nothing has been changed.";
inline constexpr Phrase kUnreadable = "the browser could not read it";
inline constexpr Phrase kLoaded = "{file} is loaded.";
inline constexpr Counted kDiverged{"Today's rules replay it differently in one place. It stands as it was saved.",
                                   "Today's rules replay it differently in {n} places. It stands as it was saved."};
// clang-format on

}  // namespace afterglass::screens::menu_words
