#pragma once

#include <array>

#include "firelight/rules/vocabulary.hpp"
#include "firelight/screens/words/phrase.hpp"

// P-UI-6
namespace firelight::screens::words {

// clang-format off
inline constexpr Phrase kDay = "The day";
inline constexpr Phrase kDayOf = "before night {night}, {difficulty}";
inline constexpr Phrase kForenoon = "{hour} am";
inline constexpr Phrase kAfternoon = "{hour} pm";
inline constexpr Counted kHoursLeft{"{n} hour of day left", "{n} hours of day left"};
inline constexpr Counted kHoursUnspent{"{n} hour goes unspent.", "{n} hours go unspent."};
inline constexpr Phrase kDaySpent = "The light is gone.";
inline constexpr Phrase kUntil = "to {clock}";
inline constexpr Phrase kDone = "Done for today.";
inline constexpr Phrase kCosts = "Takes {price}.";
inline constexpr Phrase kDayLog = "What the day has brought";

// F-DAY-5: nights 2 to 5.
inline constexpr std::array<Phrase, kNightsInRun - 1> kTonight{
    "Tonight everything comes two hours sooner. And something has moved under the hatch.",
    "A blizzard tonight. The cold can kill, trips are slow, and wood comes in frozen. Lay logs by.",
    "The storm again, and small things that follow you in. They dislike salt and light.",
    "A red moon. Mimics have two feet: only a slot shows them. Answer nothing from 3 to 4. "
    "By 5, shut door, window, cabinet and hatch.",
};
/// What a night without sleep would do, by the days already spent awake (F-WAKE-1).
inline constexpr std::array<Phrase, kMostDaysAwake + 1> kUnslept{
    "Skip it and you slow down, and doze.",
    "Skip it and you see what is not there.",
    "Skip it and you can trust nothing.",
    "Skip it and you die at nightfall.",
};
inline constexpr Phrase kFatalNight = "A fourth day awake";
inline constexpr Phrase kFatalNightText = "You have not slept. If the night begins now, you will not wake from it.";
inline constexpr Phrase kFatalNightTooLate = "There are too few hours left to sleep.";
inline constexpr Phrase kStayUp = "Not yet";
inline constexpr Phrase kDieAnyway = "Begin it, and die";
inline constexpr Phrase kNotSlept = "You have not slept";
inline constexpr Phrase kTimeToSleep = "There is still time to sleep.";
inline constexpr Phrase kStayAwake = "Begin it anyway";

inline constexpr Phrase kVillage = "The village";
inline constexpr Counted kVisitsLeft{"Time for {n} new place.", "Time for {n} new places."};
inline constexpr Phrase kNoVisitsLeft = "No time for anywhere new.";
inline constexpr Phrase kAllSeen = "You have seen it all.";
inline constexpr Phrase kSeenMark = "seen";
inline constexpr Phrase kBarredMark = "barred";
inline constexpr Phrase kKnownPlace = "{place}: read it again";
inline constexpr Phrase kNewPlace = "{place}: {glimpse}";
// clang-format on

}  // namespace firelight::screens::words
