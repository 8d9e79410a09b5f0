#pragma once

#include <array>

#include "firelight/rules/vocabulary.hpp"
#include "firelight/screens/showing.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens::words {

// clang-format off
// Ways about
inline constexpr Phrase kMenu = "Menu";
inline constexpr Phrase kToTitle = "Title";
inline constexpr Phrase kBack = "Back";
inline constexpr Phrase kClose = "Close";

// Storage
inline constexpr Phrase kNotSaving = "not saving";
inline constexpr PerEnum<Notice, Phrase> kNotices{{
    "This browser lets the cabin keep nothing. You can play, but closing the page ends the night.",
    "The browser's storage is full. Your last save is safe, but nothing since is being kept.",
    "A newer Firelight wrote your save. It is left untouched, and this one keeps nothing. Reload to update.",
    "Tonight could not be written down. Your last good save is safe.",
    "Something got at your save. A spare copy was whole, and you go on from that.",
    "Something got at your saved night, and it cannot be read. What is left has been set aside.",
    "Something got at your scores and settings, and they cannot be read. What is left has been set aside.",
}};

inline constexpr Phrase kSharedNight = "The night of {date} is the same for everyone.";

// P-UI-3
inline constexpr Phrase kStores = "Stores";
inline constexpr Phrase kWood = "Logs on the pile";
inline constexpr Phrase kFrozen = "Frozen logs on the pile";
inline constexpr Phrase kFur = "Fur";
inline constexpr Phrase kShedLogs = "Logs in the shed";
inline constexpr Phrase kCured = "Cured meat";
inline constexpr Phrase kCooked = "Cooked meat";
inline constexpr Phrase kRaw = "Raw meat";
inline constexpr Phrase kSalt = "Salt";
inline constexpr Phrase kBlood = "Blood";
inline constexpr Phrase kOutOf = "{n}/{most}";
inline constexpr Phrase kHunger = "Hunger";
inline constexpr PerEnum<HungerBand, Phrase> kHungerBands{{"fed", "hungry", "starving"}};
inline constexpr Phrase kSick = "sick";
inline constexpr Phrase kWarmth = "Warmth";
inline constexpr std::array<Phrase, 4> kColdBands{"warm", "chilled", "shaking", "freezing"};
inline constexpr Counted kDaysAwake{"{n} day awake", "{n} days awake"};
inline constexpr Phrase kEvening = "{hour}:{tens}0 pm";
inline constexpr Phrase kMorning = "{hour}:{tens}0 am";
inline constexpr Phrase kNightOf = "night {night}, {difficulty}";
inline constexpr PerEnum<Difficulty, Phrase> kDifficulties{{"normal", "hard", "insane"}};
inline constexpr PerEnum<Challenge, Phrase> kChallenges{{
    "no axe", "no shed", "no lantern", "one trap", "no torches", "no visitors"}};
inline constexpr Phrase kManyChallenges = "{n} challenges";

// P-UI-4
inline constexpr Phrase kUnlit =
    "The cabin is cold, and it was not locked.|Whoever lived here stacked the wood, and never got to burn it.|"
    "You bar the door. It is as dark in here as out there.";
inline constexpr Phrase kLightFirst = "First, the fire.";
inline constexpr PerEnum<Errand, Phrase> kErrands{{"", "Out among the trees", "Out at the shed", "Dragging her out"}};
inline constexpr Phrase kDozing = "Your eyes have closed. The night has not.";
inline constexpr Phrase kLookInCabinet = "Look in the cabinet";
inline constexpr Counted kInCabinet{"{n} log", "{n} logs"};
inline constexpr Phrase kFloods = "lets them in";
inline constexpr Phrase kDeedFloods = "{deed}: lets them in";
inline constexpr Phrase kStillOpen = "Still open: {ways}. Salt closes nothing.";
inline constexpr PerEnum<Way, Phrase> kWays{{"the door", "the window", "the cabinet", "the hatch"}};
inline constexpr Phrase kAndAnother = "And another.";
inline constexpr Phrase kCaption = "[{sound}]";
inline constexpr Phrase kJournal = "Journal";
inline constexpr Phrase kEmptyJournal = "Nothing has happened yet.";

// Building and dealing
inline constexpr Phrase kBuild = "Build";
inline constexpr Phrase kNothingToBuild = "There is nothing more to build here.";
inline constexpr Counted kShedNeeds{"{n} log to go", "{n} logs to go"};
inline constexpr Phrase kYouGet = "You get {goods}.";
inline constexpr Phrase kOverfills = "{goods}: overfills the pile!";
inline constexpr PerEnum<Spot, Phrase> kSpots{{
    "Build at the window", "Build at the door", "Build traps", "Build at the hook", "Work at the meat rack",
    "Build at the wall", "Build at the hatch", "Build at the fireside", "Sew at the bedroll", "Line the left wall",
    "Build in the far left corner", "Build in the far right corner", "Build in the near left corner",
    "Build in the near right corner"}};
inline constexpr PerEnum<Shelf, Phrase> kShelves{{"Stores", "Ways in", "Fur", "Light"}};

// Hints for a newcomer
inline constexpr Phrase kHintStoke = "The fire sinks by itself. Stoke it.";
inline constexpr Phrase kHintRelight = "The dark gives you ten seconds. One log lights it.";
inline constexpr Phrase kHintGather = "The wood will not last. Go out for more.";
inline constexpr Phrase kHintTrapWood = "Traps are the only meat. Get wood enough to build one.";
inline constexpr Phrase kHintTrap = "Traps are the only meat. Build one at the ember by the door.";
inline constexpr Phrase kHintEat = "Eat before the hunger slows you.";
inline constexpr Phrase kHintCook = "Raw meat turns quickly. Cook it.";
inline constexpr Phrase kHintBoards = "The window is only glass. Build boards.";
inline constexpr Phrase kHintBoardNow = "There is still time to board it up.";
inline constexpr Phrase kHintBurn = "Burn the woman before the boards give.";
inline constexpr Phrase kHintRunBack = "It has seen you. Run back before the grin is whole.";
inline constexpr Phrase kHintStayIn = "Stay in while its eyes are in the trees.";
inline constexpr Phrase kHintLean = "Spend some logs, quickly, before the pile falls.";
inline constexpr Phrase kHintDouse = "Only blood will put it out.";
inline constexpr Phrase kHintPile = "The pile is nearly full. One more load could topple it.";
inline constexpr Phrase kHintLantern = "You have blood enough for the lantern.";
inline constexpr Phrase kHintSlam = "Slam it before it opens.";
inline constexpr Phrase kHintHatchAway = "No one is home to slam the hatch. Run back.";
inline constexpr Phrase kHintBeam = "A beam holds the hatch while you are out.";
inline constexpr Phrase kHintBoardsEarly = "The woman comes early tonight. Build boards.";
inline constexpr Phrase kHintTooCold = "The cold is taking you. Run back.";
inline constexpr Phrase kHintWarmUp = "Get warm by a high fire before you go out again.";
inline constexpr Phrase kHintListen = "You cannot see its eyes tonight. Go by the howls.";
inline constexpr Phrase kHintSew = "You have fur enough to sew something warm.";
inline constexpr Phrase kHintRack = "Frozen logs burn out fast. A drying rack thaws them.";
inline constexpr Phrase kHintCurtains = "Press the window to open the curtains, or to draw them.";
inline constexpr Phrase kHintDoorSalt = "They come in at your heels. Salt the doorway.";
inline constexpr Phrase kHintPlank = "They come through the cabinet too. A plank stops them.";
inline constexpr Phrase kHintGuest = "Do not let the fire die with that in the room.";
inline constexpr Phrase kHintSwat = "Swat it before it reaches the meat.";
inline constexpr Phrase kHintThrow = "Throw salt at the eyes in the corner. Three would kill you.";
inline constexpr Phrase kHintTorch = "Press a dead torch to light it again. It costs nothing.";
inline constexpr Phrase kHintSlot = "The lantern lies tonight. Cut a slot in the door.";
inline constexpr Phrase kHintBloodHour = "Whoever knocks, neither open nor look.";
inline constexpr Phrase kHintSwarm = "Keep the fire, burn the woman, slam the hatch. Stay in.";
inline constexpr Phrase kHintDoze = "You will doze again. Stoke early, and stay ahead of it.";
// clang-format on

}  // namespace firelight::screens::words
