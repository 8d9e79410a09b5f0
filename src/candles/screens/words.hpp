#pragma once

#include <array>

#include "candles/screens/shown.hpp"
#include "engine/ui/phrase.hpp"

// Every word that a player reads, but for the captions.
namespace candles::screens::words {

using engine::ui::Counted;
using engine::ui::Phrase;

struct Topic {
    Phrase heading;
    Phrase text;
};

// The title.
inline constexpr Phrase kTitle = "Candles";
inline constexpr Phrase kExplainer =
    "Someone is playing with the doll’s house, and you are in it. Blow out all six candles before his "
    "monster finds you.";
inline constexpr Phrase kPlayClassic = "Play Classic";
inline constexpr Phrase kPlayGameNet = "Play GameNet";
inline constexpr Phrase kTwoWays =
    "In GameNet no rules run: a neural network dreams the house. It downloads about 20 MB.";
inline constexpr Phrase kMonsterIs = "Monster: {name}";
inline constexpr Phrase kHouseIs = "House: {name}";
inline constexpr Phrase kToFirelight = "Firelight";
inline constexpr Phrase kBack = "Back";

inline constexpr core::PerEnum<Page, Phrase> kPages{
    {"", "Paused", "Who hunts you?", "Which house?", "How to play", "Settings", "Best times",
     "The house is falling asleep", "GameNet has failed", "Drills and exam"}};

// The monsters.
struct Portrait {
    Phrase name;
    int menace;  ///< From 1 to `kMostMenace`.
    Phrase text;
};
inline constexpr int kMostMenace = 4;
inline constexpr core::PerEnum<Persona, Portrait> kMonsters{{{
    {"Classic", 3, "Tireless. It follows every sound."},
    {"Pathfinder", 1, "Slow-witted. Begin with this one."},
    {"Brute", 1, "Charges, and breaks doors. Cracks baffle it."},
    {"Stalker", 2, "Waits where you will come out."},
    {"Hound", 2, "Hunts by ear. A thrown toy fools it."},
    {"Warden", 2, "Stands guard over the candles."},
    {"Nightmare", 4, "It taught itself to hunt. Few escape."},
}}};
inline constexpr std::array kGentlestFirst{Persona::Pathfinder, Persona::Brute,  Persona::Hound,
                                           Persona::Stalker,    Persona::Warden, Persona::Classic,
                                           Persona::Nightmare};
inline constexpr Phrase kMenace = "Danger {n} of {most}";

// The houses.
inline constexpr Topic kOurHouse{"The old house", "The same six rooms every time. Learn its cracks."};
inline constexpr Topic kNewHouse{"A new house", "One that you have never seen."};
inline constexpr Topic kTonightsHouse{"Tonight’s house", "The same for everyone, until midnight."};
inline constexpr Phrase kOldHouseName = "the old one";
inline constexpr Phrase kHouseKey = "The name of a house";
inline constexpr Phrase kAnyName = "Or type a name. It builds the same house for everybody.";
inline constexpr Phrase kBuild = "Build it";
inline constexpr std::array<Phrase, 16> kStreetNames{"ash",   "briar", "cinder", "crow",   "elder", "fen",
                                                     "frost", "gall",  "hollow", "marrow", "moth",  "nettle",
                                                     "rook",  "soot",  "tallow", "yew"};
inline constexpr std::array<Phrase, 8> kStreetKinds{"lane", "row",  "walk",  "hill",
                                                    "end",  "yard", "close", "gate"};
inline constexpr Phrase kAddress = "{n}-{name}-{kind}";

inline constexpr std::array<Topic, 6> kHelp{{
    {"Candles", "One burns in a corner of each room. Blowing takes a moment, and it hears you."},
    {"Its eye", "It always shows above the walls. It sees farther when you stand in light."},
    {"Noise", "Running is loud. Creep past boards and squeaky toys. A thrown toy draws it off."},
    {"Small places", "It is faster than you, but cannot follow through a crack. Its arm reaches under beds."},
    {"Wardrobes", "You are safe in one, unless it saw you go in or comes to look."},
    {"The giant", "His light gives you away, and his hand takes you. Leave its shadow, or get under cover."},
}};

inline constexpr core::PerEnum<Switch, Phrase> kSwitches{
    {"Sound", "Music", "Captions", "Hints", "Shaking", "Flashes"}};
inline constexpr Phrase kFullscreen = "Full screen";
inline constexpr Phrase kSharedSettings = "All but the hints are shared with Firelight.";

// Best times.
inline constexpr std::array<Phrase, 4> kTimesColumns{"Monster", "Best time", "Most candles", "Wins"};
inline constexpr Phrase kNoTime = "–";
inline constexpr Phrase kSlowedTime = "{time}, slowed to {n}%";
inline constexpr Phrase kShare = "{n} of {all}";
inline constexpr Phrase kTimesInOurs = "Times are for the old house.";
inline constexpr Phrase kTimesIn = "Times are for the house “{name}”.";
inline constexpr Phrase kWatchLast = "Watch last game";
inline constexpr Phrase kOpenFile = "Open a replay";
inline constexpr Phrase kNoLastGame = "Finish a game first.";

// Play.
inline constexpr Phrase kGoal = "Blow out all six candles.";
inline constexpr Phrase kSkip = "Skip";
inline constexpr Phrase kPause = "Pause";
inline constexpr Phrase kResume = "Go on";
inline constexpr Phrase kStartOver = "Start over";
inline constexpr Phrase kToTitle = "Title";
inline constexpr Counted kBurning{"One candle still burns.", "{n} candles still burn."};
inline constexpr Phrase kNoneBurns = "No candle burns.";
inline constexpr Phrase kFindOne = "A candle burns in a corner of every room.";
inline constexpr Phrase kItKnows = "It knows which candle went out. Run.";
inline constexpr Phrase kItSees = "It is after you. Crawl through a crack, or shut a door.";
inline constexpr Phrase kLeaveLight = "The light gives you away. Step out of the ring.";
inline constexpr Phrase kLeaveShadow = "His hand is coming. Step out of its shadow.";
inline constexpr Phrase kTouchStick = "Drag to run. A short drag creeps.";
inline constexpr Phrase kCreeping = "creep";

/// The heading is for a button under a thumb.
inline constexpr core::PerEnum<Deed, Topic> kDeeds{{{
    {"Use", ""},
    {"Blow", "Hold to blow it out"},
    {"Open", "Open the door"},
    {"Shut", "Shut the door"},
    {"Hide", "Hide in the wardrobe"},
    {"Leave", "Come out"},
}}};
inline constexpr Topic kThrow{"Throw", "Throw the toy"};
inline constexpr Phrase kYouInDoorway = "You are in the doorway";
inline constexpr Phrase kItInDoorway = "It is in the doorway";
inline constexpr Phrase kToyInDoorway = "A toy is in the way";
inline constexpr Phrase kRightOutside = "It is right outside";
inline constexpr Phrase kNoRoomToThrow = "No room to throw";

/// The heading names the key's cap, whose letters the style sheet takes from the keyboard or the gamepad.
inline constexpr std::array<Topic, 5> kKeys{
    {{"move", "move"}, {"creep", "creep"}, {"act", "blow, use"}, {"throw", "throw"}, {"hints", "hints"}}};

// The end.
inline constexpr Topic kWon{"Dark at last", "He cannot play what he cannot see."};
inline constexpr Topic kTouched{"Caught",
                                "It is faster in the open. Shut a door on it, or crawl through a crack."};
inline constexpr Topic kDraggedOut{"Dragged out", "Its arm reaches under things. Crawl through, and go on."};
inline constexpr Topic kCaughtInVent{"Caught in the vent", "It fits in there too. Crawl, and do not creep."};
inline constexpr Topic kFound{"Found", "It looks in wardrobes, most of all one it saw you near."};
inline constexpr Topic kPickedUp{"Picked up",
                                 "The hand falls where its shadow lies. Step out, or get under cover."};
inline constexpr Phrase kResult = "{n} of 6 candles in {time}";
inline constexpr core::PerEnum<Merit, Phrase> kMerits{
    {"", "This game does not count.", "Your first win here against the {name}.", "Your best time.",
     "Your best slowed time.", "GameNet dreamt it, so it sets no record."}};
inline constexpr Phrase kBestIs = "Your best is {time}.";
inline constexpr Phrase kBestSlowedIs = "Your best slowed time is {time}.";
inline constexpr Phrase kSlowedTo = "Slowed to {n}%";
inline constexpr Phrase kInOurHouse = "{name}, in the old house";
inline constexpr Phrase kInHouse = "{name}, in {house}";
inline constexpr Phrase kInHouseOf = "{name}, in the house of {house}";
inline constexpr Phrase kAgain = "Again";
inline constexpr Phrase kWatch = "Watch";
inline constexpr Phrase kOtherMonster = "Monster";

// The viewer.
inline constexpr Phrase kViewer = "Replay";
inline constexpr Phrase kPlay = "Play";
inline constexpr Phrase kScrub = "Place in the game";
inline constexpr Phrase kPlace = "{time} / {length}";
inline constexpr Phrase kStep = "One frame on";
inline constexpr Phrase kEarlier = "Five seconds back";
inline constexpr Phrase kLater = "Five seconds on";
inline constexpr Phrase kFaster = "Faster";
inline constexpr Phrase kSlower = "Slower";
inline constexpr Phrase kSpeed = "{times}×";
inline constexpr Phrase kHalfSpeed = "½×";
inline constexpr Phrase kQuarterSpeed = "¼×";
inline constexpr Phrase kReveal = "Reveal";
inline constexpr Phrase kExport = "Export";
inline constexpr Phrase kLeave = "Leave";
inline constexpr Phrase kFreeze = "Freeze";
inline constexpr Phrase kDrifted = "Recorded with other rules or weights. It may not end as it did.";
inline constexpr Phrase kPlayer = "Kid: played live";
inline constexpr Phrase kBot = "Kid: {style} bot, skill {skill}%";
inline constexpr Phrase kMonsterMode = "{name}: {mode}";
inline constexpr std::array<Phrase, 3> kMoods{"anger", "frustration", "confidence"};
inline constexpr Phrase kHash = "Tick {n}, hash {hash}";

/// An event with no words is left out of the list.
inline constexpr auto kHappenings = [] {
    using enum EventKind;
    core::PerEnum<EventKind, Phrase> of;
    of[Won] = "The kid wins";
    of[Caught] = "The kid is caught";
    of[CandleOut] = "A candle goes out";
    of[Creak] = "A board creaks";
    of[Squeak] = "A toy squeaks";
    of[DoorShut] = "The kid shuts a door";
    of[DoorSmashed] = "It smashes a door";
    of[Hid] = "The kid hides";
    of[ToyLanded] = "A toy lands";
    of[WardrobeEmpty] = "It finds a wardrobe empty";
    of[Yell] = "It yells";
    of[Lunge] = "It lunges";
    of[Spotted] = "It spots the kid";
    of[SightLost] = "It loses sight";
    of[Ping] = "It senses the kid";
    of[SawHide] = "It sees the kid hide";
    of[SawPassage] = "It sees the kid crawl in";
    of[LightOn] = "The searchlight comes on";
    of[LightHit] = "The light finds the kid";
    of[HandShadow] = "The hand reaches";
    of[HandMissed] = "The hand misses";
    return of;
}();

// GameNet.
inline constexpr Phrase kGameNet = "GameNet";
inline constexpr Phrase kWhatGameNetIs =
    "GameNet has learned the game by watching it. Ten times a second it guesses what happens next, and that "
    "is "
    "what happens.";
inline constexpr core::PerEnum<Loading::Stage, Phrase> kLoading{
    {"Downloading", "Building the network", "Warming up"}};
inline constexpr Phrase kFetched = "{n} of {all} MB";
inline constexpr Phrase kCancel = "Cancel";
inline constexpr Phrase kRetry = "Retry";
inline constexpr Phrase kClassicNeedsNothing =
    "Classic is the same game, played by its rules, and is ready now.";
inline constexpr Phrase kGameIsKept = "Retry goes on from where you were. Classic begins a new game.";
inline constexpr Phrase kRaw = "raw";
inline constexpr Phrase kShareOfTime = "{n}% of real time";

inline constexpr Phrase kGhost = "Ghosts";
inline constexpr Phrase kWhatGhostsAre =
    "Ghosts show where the rules would have put you and the monster. While the two agree, none is seen.";
inline constexpr Phrase kGhostsApart = "Ghosts: kid {kid} m, monster {monster} m";
inline constexpr Phrase kLastSlip = "Slip {n}, at {time}: {what}";
inline constexpr core::PerEnum<Slip, Phrase> kSlips{
    {"The dream has kept to the rules", "a catch too many", "a missed catch", "the win", "a candle", "a door",
     "a wardrobe", "a toy", "the hand", "the searchlight", "the kid’s path", "the monster’s path",
     "the monster’s act", "the monster’s sight"}};

inline constexpr Phrase kStepCost = "{mean} ms a step, at most {most}";
inline constexpr Phrase kRates = "{steps} steps a second, {frames} fps";
inline constexpr Phrase kNoRefusals = "No refusals";
inline constexpr Phrase kRefused = "Refusals: {list}";
inline constexpr std::array<Phrase, kKindsOfRefusal> kRefusals{"catch {n}", "win {n}", "relight {n}",
                                                               "kid in wall {n}", "monster in wall {n}"};

// The developer's page.
inline constexpr Phrase kToLab = "Drills and exam";
inline constexpr Phrase kSit = "Sit the exam";
inline constexpr Phrase kStopSitting = "Stop";
inline constexpr Phrase kNotSat = "{all} moments, each on three keys.";
inline constexpr Phrase kSitting = "{marked} of {all} moments marked, {n} passed.";
inline constexpr Phrase kSat = "{n} of {all} moments passed.";
inline constexpr Phrase kRefusalsOff = "Refusals are off.";
inline constexpr Phrase kSitFirst = "Sit the exam, and the moments that fail are listed here.";
inline constexpr Phrase kNoneFailed = "No moment has failed.";
inline constexpr Phrase kMoment = "Moment {name}, key {key}";
inline constexpr Phrase kDrill = "Drill {name}, key {key}";
inline constexpr Phrase kPlaying = "Playing.";
inline constexpr Phrase kFrozen = "Frozen.";
inline constexpr Phrase kOver = "Over.";
inline constexpr Phrase kPassed = "Passed:";
inline constexpr Phrase kFailed = "Failed:";
inline constexpr Phrase kNextKey = "Next key";

// What goes wrong.
inline constexpr Phrase kComplaint = "That did not work";
inline constexpr Phrase kDismiss = "All right";
inline constexpr Phrase kNoMoment = "The exam of this house has no moment {id}.";
inline constexpr Phrase kBadOption = "The link gives {option} as {value}. It should be {wanted}.";
inline constexpr Phrase kOneOf = "one of: {names}";
inline constexpr Phrase kWantsNumber = "a whole number";
inline constexpr Phrase kWantsPlace = "a place in the house, such as 18.5,11.5";
inline constexpr Phrase kWantsGame = "a batch and a number, such as demo:3";
inline constexpr Phrase kWantsShorter = "at most {n} bytes long";
inline constexpr Phrase kBadFile = "{file} is not a replay of Candles: {cause}";
inline constexpr Phrase kNewerFile = "{file} comes from a newer version. Load the page again to update.";
inline constexpr Phrase kUnreadable = "the browser could not read it";
inline constexpr Phrase kBadLastGame = "Your last game cannot be shown: {cause}";
inline constexpr Phrase kBlocked =
    "This browser allows no storage, so your game and times last only for this visit.";
inline constexpr Phrase kFull =
    "The browser’s storage is full, so your game and new times are not being saved.";
inline constexpr Phrase kNewerProfile =
    "A newer version saved your times. They are safe, and new ones are not saved.";
inline constexpr Phrase kNotWritten = "Your times could not be saved. The earlier ones are safe.";
inline constexpr Phrase kRecovered = "Your times were damaged, and a spare copy has taken their place.";
inline constexpr Phrase kLost = "Your times were damaged and cannot be read. The file has been set aside.";
inline constexpr Phrase kNewerGame =
    "A newer version saved your game. It is safe, and this one is not saved.";
inline constexpr Phrase kGameNotWritten = "Your game could not be saved. The last save is safe.";
inline constexpr Phrase kGameRecovered = "Your saved game was damaged, and a spare copy has taken its place.";
inline constexpr Phrase kGameLost = "Your saved game was damaged and cannot be read. It has been set aside.";
inline constexpr Phrase kNotSaving = "not saving";

}  // namespace candles::screens::words
