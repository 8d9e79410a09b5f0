#pragma once

#include <array>

#include "firelight/rules/recap.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens {

// F-DEATH-1
struct Epitaph {
    Phrase killer;  ///< As the tally lists it.
    Phrase cause;
    Phrase hint;  ///< Names the tell that was missed, and the counter.
};

[[nodiscard]] Epitaph epitaph_of(const Demise& demise, int night = 1);
[[nodiscard]] std::string words_for(Peril peril, const CloseCall& call);

namespace words {

// clang-format off
inline constexpr Phrase kNightOfDate = "The night of {date}.";
inline constexpr Phrase kDiedAt = "{clock}, night {night}";
inline constexpr Phrase kSkip = "Skip";
inline constexpr Phrase kRetry = "Try again";
inline constexpr Phrase kAnotherNight = "New run";

inline constexpr Phrase kDawn = "Dawn";
/// By the night survived.
inline constexpr std::array<Phrase, kNightsInRun> kMornings{
    "The snow is trodden flat all round the house.", "The floor is quiet. It is only waiting.",
    "You dig the door out. The storm has not gone far.", "Small tracks lead away. The sky is the wrong colour.",
    "The moon has set."};
inline constexpr Phrase kDawnAlone = "Nothing is at the door.";
inline constexpr Phrase kDawnTogether = "The stranger sleeps by the hearth.";
// F-SCORE-5
inline constexpr Phrase kNothingAtRisk = "Going on risks none of it. You keep these {n} points even if you die.";
inline constexpr Phrase kGoOnTo = "Go on to night {night}";
inline constexpr Phrase kWalkedOut = "You walk out";
inline constexpr Counted kWalkedOutAfter{"One night was enough. Behind you, the chimney still smokes.",
                                         "{n} nights were enough. Behind you, the chimney still smokes."};
inline constexpr Phrase kKept = "You keep {points} points.";
inline constexpr Phrase kMissed = "What you missed";
inline constexpr Phrase kWatchAgain = "Watch again";
inline constexpr Phrase kTheEnding = "The ending";
inline constexpr Phrase kWatchRun = "Watch run";
inline constexpr Phrase kNewRecord = "A new record.";
inline constexpr Phrase kNewSlowedRecord = "A new record for a slowed run.";
inline constexpr Phrase kSlowedTo = "Slowed to {n}%";
inline constexpr Phrase kSlowedScore = "{score}, slowed to {n}%";
inline constexpr Phrase kSlowedRow = "slow";
inline constexpr Phrase kPlaytest = "A playtest. It counts for nothing.";

// F-RECAP-1
inline constexpr Phrase kRecap = "The night";
inline constexpr PerEnum<Deed, Counted> kDeeds{{
    Counted{"{n} person let in", "{n} people let in"},
    Counted{"{n} person turned away", "{n} people turned away"},
    Counted{"{n} mimic kept out", "{n} mimics kept out"},
    Counted{"{n} meal given away", "{n} meals given away"},
    Counted{"{n} burn at the window", "{n} burns at the window"},
    Counted{"{n} board lost", "{n} boards lost"},
    Counted{"{n} trip outside", "{n} trips outside"},
    Counted{"{n} piece cooked", "{n} pieces cooked"},
    Counted{"{n} piece eaten raw", "{n} pieces eaten raw"},
}};
inline constexpr PerEnum<HungerBand, Phrase> kWorstHunger{{"never went hungry", "went hungry", "nearly starved"}};

// F-RECAP-2
inline constexpr PerEnum<Peril, Phrase> kCloseCalls{{
    "Closest call: the grin was {percent}% wide.",
    "Closest call: the dark had {percent}% of you.",
    "Closest call: {percent}% of the way to starving.",
    "Closest call: {percent}% of the way to freezing.",
    "Closest call: you burned the woman with {seconds} s left.",
    "Closest call: you slammed the hatch with {seconds} s left.",
    "Closest call: you doused the blaze with {seconds} s left.",
}};

// F-SCORE-2
inline constexpr Phrase kScore = "Score";
inline constexpr Phrase kSurvived = "Alive at dawn";
inline constexpr Phrase kVisitors = "Visitors x{n}";
inline constexpr Phrase kBurns = "Burns x{n}";
inline constexpr Phrase kStrangerLives = "The stranger lives";
inline constexpr Phrase kHeld = "What you hold";
inline constexpr Phrase kBlizzard = "In a blizzard";
inline constexpr Phrase kChallengeBonus = "Challenges";
inline constexpr Phrase kDawnBonus = "Another dawn";
inline constexpr Phrase kEndingBonus = "This ending";
inline constexpr Phrase kEarlier = "Earlier nights";
inline constexpr Phrase kTotal = "Total";
inline constexpr PerEnum<Holding, Phrase> kHoldings{{
    "Logs x{n}", "Raw meat x{n}", "Cooked meat x{n}", "Cured meat x{n}", "Blood x{n}", "Salt x{n}", "Fur x{n}",
    "Fire x{n}", "Woodshed"}};

// P-BOARD-1, P-BOARD-2
inline constexpr Phrase kBoard = "Best nights";
inline constexpr Phrase kEmptyBoard = "No one has seen the morning yet.";
inline constexpr Phrase kInitials = "Your initials";
inline constexpr Phrase kSign = "Carve them";
inline constexpr Counted kNightsSurvived{"{n} night survived", "{n} nights survived"};
inline constexpr Counted kNightsPlayed{"{n} night", "{n} nights"};
inline constexpr Counted kDawnsSeen{"{n} dawn", "{n} dawns"};
inline constexpr Phrase kTally = "In all your runs: {nights}, {dawns}.";
inline constexpr Phrase kKillers = "Taken by {killers}.";
inline constexpr Phrase kKiller = "{killer} ({n})";
// clang-format on

}  // namespace words
}  // namespace firelight::screens
