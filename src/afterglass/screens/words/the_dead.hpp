#pragma once

#include "afterglass/rules/vocabulary.hpp"
#include "afterglass/screens/words/bars.hpp"
#include "core/per_enum.hpp"

// The panels Crossing and Rite, and a shade's card.
namespace afterglass::screens::play::words {

// clang-format off
inline constexpr Phrase kKindOfShade = "[{kind}]";
inline constexpr Phrase kKindAndNamed = "[{kind}], [named]";
inline constexpr Phrase kMemory = "[Memory] {n}";
inline constexpr Phrase kMemoryLabel = "Memory";
inline constexpr Counted kNightsLeft{"gone by next dawn", "{n} nights left"};
inline constexpr Counted kTurnsIn{"One more night uncalmed, and {he} is a [Wraith].", "{n} more nights uncalmed, and {he} is a [Wraith]."};
inline constexpr Phrase kHuntsYou = "{He} rises each night, and hunts your candles and shades.";
inline constexpr Phrase kKinGrieves = "{name}, {his} {kin}, [grieves] while {he} stays.";
inline constexpr Phrase kKinAtPeace = "{name}, {his} {kin}, will be [at peace].";

inline constexpr Phrase kCrossingTitle = "The crossing";
inline constexpr Phrase kCrossingIntro = "Whoever you do not bury sinks through the [Veil], and wakes.";
inline constexpr Phrase kNoPriest = "You have no [priest], so there can be no [funeral].";
inline constexpr Counted kFuneralsAllowed{"Your [priest] can hold one [funeral].", "Your [priests] can hold {n} [funerals]."};
inline constexpr Phrase kWakesAs = "{He} will wake as a [{kind}] shade.";
inline constexpr Phrase kWakesHomeless = "No mirror has room. {He} will wake [Restless|overflow], not as a {kind} shade.";
inline constexpr Phrase kStaysDown = "{He} will not wake. You gain {n} [remembrance].";
inline constexpr Phrase kBury = "Bury {him}";

inline constexpr Phrase kRiteTitle = "The rite";
inline constexpr Phrase kLastNight = "Last night";
inline constexpr Counted kSlainCount{"One of the [Unlit] was slain.", "{n} of the [Unlit] were slain."};
inline constexpr Phrase kNoneSlain = "None of the [Unlit] was slain.";
inline constexpr Phrase kVeilWhole = "The [Veil] held.";
inline constexpr Counted kCracksOpened{"One [crack] opened.", "{n} [cracks] opened."};
inline constexpr Counted kRoomsBroken{"One room was [broken].", "{n} rooms were [broken]."};
inline constexpr Counted kNightmares{"One sleeper had a [nightmare].", "{n} sleepers had [nightmares]."};
inline constexpr Counted kCalmed{"One of the [Restless] was calmed.", "{n} of the [Restless] were calmed."};
inline constexpr Phrase kWatchKept = "The [Watch] adds {n} to today's defense.";
inline constexpr Phrase kSteelForged = "There is [steel] for tonight.";
inline constexpr Phrase kGuidanceGathered = "You hold {n} [guidance].";
inline constexpr Phrase kWentInTheNight = "{name} is gone: {ending}.";

inline constexpr Phrase kWhoStays = "Who stays";
inline constexpr Phrase kNobodyStays = "The mirrors are empty. Tonight nobody holds the [line].";
inline constexpr Counted kSlew{"{He} slew one last night.", "{He} slew {n} last night."};
inline constexpr Phrase kWasDrained = "The Unlit drank {n} of {his} memory.";
inline constexpr Phrase kWouldBecome = "[Bound], {he} would be a [{kind}] shade.";
inline constexpr Phrase kName = "Name";
inline constexpr Phrase kRemember = "Remember";
inline constexpr Phrase kDreadCost = "{n} Dread";
inline constexpr Phrase kChoiceLabel = "What becomes of {name}";

inline constexpr Phrase kReckoning = "The reckoning";
inline constexpr Phrase kDreadBefore = "[Dread] so far";
inline constexpr Phrase kDreadKept = "for shades kept";
inline constexpr Phrase kDreadRestless = "for the [Restless]";
inline constexpr Phrase kDreadWraiths = "for [Wraiths]";
inline constexpr Phrase kDreadCracks = "for new [cracks]";
inline constexpr Phrase kDreadBroken = "for [broken] rooms";
inline constexpr Phrase kBorneByLiving = "borne by {n} living";
inline constexpr Phrase kBorneByPriests = "borne by [priests]";
inline constexpr Phrase kVigilsHeld = "for [vigils]";
inline constexpr Phrase kVigils = "Vigils";
inline constexpr Phrase kVigilCosts = "[Vigils], at {n} remembrance each";
inline constexpr Phrase kDreadAfter = "Dread {before} to {after}";
inline constexpr Phrase kDreadStays = "Dread stays {after}";
inline constexpr Phrase kDreadOver = "({n} over)";
inline constexpr Phrase kDreadToSpare = "({n} to spare)";
inline constexpr Phrase kJudgedToday = "The [Church] comes today: [{verdict}].";
inline constexpr Phrase kJudgedOn = "The [Church] comes on day {day}. At this: [{verdict}].";
inline constexpr Phrase kJudgedIf = "If the [Church] came: [{verdict}].";
// clang-format on

}  // namespace afterglass::screens::play::words
