#pragma once

#include <array>
#include <utility>

#include "firelight/screens/menus/watching.hpp"
#include "firelight/screens/words/phrase.hpp"

// P-REP-1 to P-REP-6
namespace firelight::screens::words {

// clang-format off
// The page of replays
inline constexpr Phrase kReplays = "Replays";
inline constexpr Phrase kWatchLastRun = "Watch your last run";
inline constexpr Phrase kNoLastRun = "No run of yours has ended yet.";
inline constexpr Phrase kExportLastRun = "Save your last run as a file";
inline constexpr Phrase kExport = "Save";
inline constexpr Phrase kExportRun = "Save replay";
inline constexpr Phrase kExported = "Saved as {file}";
inline constexpr Phrase kOpenFile = "Open a file";
inline constexpr Phrase kReplaysAside = "Choose a bot's record to watch it, or open a replay file.";
inline constexpr Phrase kBotRecords = "Bots";
inline constexpr Phrase kNoChallenge = "Plain";
inline constexpr Phrase kWatchBot = "Watch the bot";
inline constexpr Phrase kWatchRecord = "Watch the bot score {score} on {terms}";
inline constexpr Phrase kNoRecord = "none";
inline constexpr Phrase kDiedOn = "Taken by {killer} on night {night}.";
inline constexpr Phrase kAliveOn = "Still alive on night {night}.";
inline constexpr Counted kLivedThrough{"One night survived.", "{n} nights survived."};
inline constexpr Phrase kScoredOn = "{score} points on {terms}.";
inline constexpr Phrase kSlowedTerms = "{terms}, slowed to {n}%";
inline constexpr Phrase kCannotKeep = "This browser keeps no replays: your last run lasts until the page closes. Save it as a file.";
inline constexpr Phrase kNoRoomToKeep = "Storage is full: your last run lasts until the page closes. Save it as a file.";
inline constexpr Phrase kLastRunUnread = "Your last run cannot be read: {cause}.";

// What cannot be watched
inline constexpr Phrase kCannotWatch = "It will not play";
inline constexpr Phrase kBadFile = "{file} is not a replay that this game can play: {cause}.";
inline constexpr Phrase kNewerFile = "{file} cannot be played here: {cause}. Reload the page to update the game.";
inline constexpr Phrase kBadReplay = "This replay cannot be played: {cause}.";
inline constexpr Phrase kNothingChanged = "Nothing has been changed.";
inline constexpr Phrase kUnreadable = "the browser could not read it";
inline constexpr Phrase kTooLong = "it is far longer than any run";
inline constexpr Phrase kNeverFinished = "no bot has finished that run";
inline constexpr Phrase kNoSuchReplay = "it is not run, last, or a difficulty with its challenges";
inline constexpr Phrase kNoneKept = "no run has been kept";

// The viewer
inline constexpr Phrase kViewer = "Replay controls";
inline constexpr PerEnum<Billing::Player, Phrase> kBillings{{"Your run: {terms}", "A bot's run: {terms}", "A replay: {terms}"}};
inline constexpr Counted kDrifts{"{run}. Today's rules differ at {n} mark", "{run}. Today's rules differ at {n} marks"};
inline constexpr Phrase kMarkBack = "Previous mark";
inline constexpr Phrase kMarkOn = "Next mark";
inline constexpr Phrase kFromTheStart = "Play from the start";
inline constexpr Phrase kScrubRun = "Time in the run";
inline constexpr Phrase kFaster = "Faster";
inline constexpr Phrase kSlower = "Slower";
inline constexpr Phrase kHalfSpeed = "x1/2";
inline constexpr Phrase kExportWatched = "Save this replay as a file";
inline constexpr Phrase kAtNight = "Night {night}, {clock}";
inline constexpr Phrase kAtDawn = "Night {night}, dawn";
inline constexpr Phrase kByDay = "Day {day}, {clock}";

// Its marks
inline constexpr std::array<std::pair<Mark::Kind, Phrase>, 5> kLegend{{
    {Mark::Kind::Caller, "caller"}, {Mark::Kind::Impostor, "impostor"}, {Mark::Kind::Window, "window"},
    {Mark::Kind::Hatch, "hatch"}, {Mark::Kind::CloseCall, "close call"}}};
inline constexpr Phrase kMarkNight = "Night {night} begins";
inline constexpr Phrase kMarkKnock = "A knock, not yet answered";
inline constexpr PerEnum<Person, Phrase> kMarkCallers{{"A knock: it is the stranger", "A knock: it is the woodcutter", "A knock: it is the trader"}};
inline constexpr PerEnum<Person, Phrase> kMarkMimics{{"A knock: a mimic, as the stranger", "A knock: a mimic, as the woodcutter", "A knock: a mimic, as the trader"}};
inline constexpr Phrase kMarkFalseStranger = "A knock: it is the false stranger";
inline constexpr Phrase kMarkAsh = "A knock: it is her ash";
inline constexpr Phrase kMarkBloodKnocker = "A knock: it is the hunter";
inline constexpr Phrase kMarkPhantom = "A knock: nobody is there";
inline constexpr Phrase kMarkWindow = "The woman comes to the window";
inline constexpr Phrase kMarkNoWoman = "The window: nobody is there";
inline constexpr Phrase kMarkHatch = "The hatch stirs";
inline constexpr Phrase kMarkNoHatch = "The hatch: nothing is there";
inline constexpr Phrase kMarkDeath = "Taken by {killer}";
inline constexpr Phrase kMarkEnding = "The ending: {title}";
inline constexpr Phrase kMarkDrift = "Today's rules had played this differently";
// clang-format on

}  // namespace firelight::screens::words
