#pragma once

#include <array>

#include "firelight/rules/vocabulary.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens::words {

struct Topic {
    Phrase heading;
    Phrase text;
};

// clang-format off
// The title and the menu
inline constexpr Phrase kTitle = "Firelight";
inline constexpr Phrase kTagline = "Keep it lit. Mind who you let in.";
inline constexpr Phrase kOtherGames = "Other games";
inline constexpr Phrase kToCandles = "Candles";
inline constexpr Phrase kToAfterglass = "Afterglass";
inline constexpr Phrase kBegin = "Go inside";
inline constexpr Phrase kContinue = "Continue";
inline constexpr Phrase kNewRun = "New run";
inline constexpr Phrase kTonightsNight = "Tonight";
inline constexpr Phrase kNoSuchNight = "The link's night is not a date such as 2026-12-31.";
inline constexpr Phrase kHelp = "How to play";
inline constexpr Phrase kAchievements = "Achievements";
inline constexpr Phrase kSound = "Sound";
inline constexpr Phrase kMusic = "Music";
inline constexpr Phrase kCaptions = "Captions";
inline constexpr Phrase kFullscreen = "Fullscreen";
inline constexpr Phrase kSwitchedOn = "{setting} on.";
inline constexpr Phrase kSwitchedOff = "{setting} off.";
inline constexpr Phrase kPaused = "The night waits";
inline constexpr Phrase kPausedByDay = "The day waits";
inline constexpr Phrase kResume = "Go on";
inline constexpr Phrase kItIs = "It is {when}.";
inline constexpr Phrase kStandsAtNight = "{clock} on night {night}";
inline constexpr Phrase kStandsAtDawn = "dawn after night {night}";
inline constexpr Phrase kStandsByDay = "the day before night {night}";
inline constexpr Phrase kReplaceRun = "Abandon this run?";
inline constexpr Phrase kReplaceRunText = "It is {when}, and you are still alive. A new run ends this one for good.";
inline constexpr Phrase kKeepRun = "Keep it";
inline constexpr Phrase kAbandonRun = "Abandon it";

inline constexpr std::array kHelpTopics{
    Topic{"The fire", "Live until six. Stoke it before it smolders: things gather in the dark."},
    Topic{"Wood", "Go out for logs, but not after a near howl. A pile too high falls in the fire."},
    Topic{"Meat", "Traps give meat and blood; wood trips check them. Cook it before it turns."},
    Topic{"The door", "People are heard walking up. A blood lantern shows their two feet."},
    Topic{"The window", "Board it up early. When something pulls at the boards, burn it."},
    Topic{"Building", "An amber ember marks where you can build. The night does not wait."},
    Topic{"Dawn", "End the run, or go on. Going on risks nothing that you have scored."},
    Topic{"The day", "Sixteen hours to chop, hunt and search the village. Leave six for sleep."},
    Topic{"Five nights", "Each brings something new. The day warns of it. Read the warning."},
};
/// The page puts the player's own key in place of each `[key NAME]`.
inline constexpr std::array kHelpKeys{
    Topic{"[key s]", "stoke"}, Topic{"[key e]", "eat"}, Topic{"[key c]", "cook"}, Topic{"[key g]", "get wood"},
    Topic{"[key r]", "run back"}, Topic{"[key f], [key space]", "slam, burn, swat"}, Topic{"[key x]", "douse"},
    Topic{"[key k]", "curtains"}, Topic{"[key l]", "relight"}, Topic{"[key t]", "throw"}, Topic{"[key v]", "cabinet"},
    Topic{"[key b]", "build"}, Topic{"[key j]", "journal"}, Topic{"[key 1]-[key 9]", "choose"},
    Topic{"[key m]", "sound"}, Topic{"[key n]", "music"}, Topic{"[key escape]", "menu"},
};

// P-UI-2
inline constexpr Phrase kDifficulty = "Difficulty";
inline constexpr Phrase kChallengesLabel = "Challenges";
inline constexpr PerEnum<Difficulty, Topic> kDifficultyTopics{{
    Topic{"Normal", "Enough, with care."},
    Topic{"Hard", "Less of it all."},
    Topic{"Insane", "Never enough."},
}};
inline constexpr PerEnum<Challenge, Topic> kChallengeTopics{{
    Topic{"No axe", "He will not sell it."},
    Topic{"No shed", "The pile is all you keep."},
    Topic{"No lantern", "No feet to count."},
    Topic{"One trap", "It had better catch."},
    Topic{"No torches", "The corners stay dark."},
    Topic{"No visitors", "They knock. You never open."},
}};
inline constexpr Phrase kMoot = "Part of No visitors.";
inline constexpr Phrase kMultiplier = "x{times}";
inline constexpr Phrase kNoStack = "{difficulty}, no challenge";
inline constexpr Counted kStack{"{difficulty}, {n} challenge", "{difficulty}, {n} challenges"};
inline constexpr Phrase kRecordOwn = "Record: {score} by {who}";
inline constexpr Phrase kRecordSlowed = "Slowed: {score} by {who}";
inline constexpr Phrase kRecordBots = "Record: {score} by a bot";
inline constexpr Phrase kRecordImpossible = "Presumed impossible: {n} tries";
inline constexpr Phrase kRecordUntried = "No one has finished it";

// P-SCARE-1, P-SCARE-2
inline constexpr Phrase kScares = "Scares";
inline constexpr Phrase kScaresEerie = "Scares: eerie";
inline constexpr Phrase kScaresTerrifying = "Scares: terrifying";
inline constexpr Topic kEerie{"Eerie", "You see it coming. Nothing jumps at you."};
inline constexpr Topic kTerrifying{"Terrifying", "It comes close, and it is loud. Jump scares."};
inline constexpr Phrase kScaresChangeNoRule = "Neither changes a rule or a score.";
inline constexpr Phrase kForewarning = "Terrifying contains";
inline constexpr std::array kTerrifyingHolds{
    Phrase("Sudden close-up faces, at a death and at the window."),
    Phrase("A loud, rising screech when death is near."),
    Phrase("A white flash of the whole screen, at some deaths."),
};
inline constexpr Phrase kForewarningAside = "If flashes or sudden noise can harm you, stay with eerie. The menu changes it back at any time.";
inline constexpr Phrase kStayEerie = "Stay with eerie";
inline constexpr Phrase kShowIt = "Show it";
inline constexpr Phrase kGoTerrifying = "Make it terrifying";

// P-DEV-1
inline constexpr Phrase kPlaytestMenu = "Playtest";
inline constexpr Phrase kPlaytestAside = "You start from a kit. Nothing is saved or scored, and your own run waits.";
inline constexpr Phrase kPlaytestDay = "Day before {night}";
inline constexpr Phrase kPlaytestNight = "Night {night}";
inline constexpr Counted kPlaytestAwake{"Night {night}, {n} day awake", "Night {night}, {n} days awake"};
inline constexpr Phrase kEndPlaytest = "End playtest";
inline constexpr Phrase kLab = "The death lab";
// clang-format on

}  // namespace firelight::screens::words
