#pragma once

#include "afterglass/rules/preview.hpp"
#include "afterglass/screens/words/bars.hpp"
#include "core/per_enum.hpp"

// The panels Dusk and Night.
namespace afterglass::screens::play::words {

// clang-format off
inline constexpr Phrase kDuskTitle = "The black mirror";
inline constexpr Phrase kNightTitle = "Night {n}";
inline constexpr Phrase kTonight = "Tonight";
inline constexpr Phrase kCandlesTab = "Candles";
inline constexpr Phrase kPostsTab = "Posts";
inline constexpr Phrase kWardsTab = "Wards";

inline constexpr Phrase kWayOpen = "The way to the [Veil] is open.";
inline constexpr Phrase kShadeDoomed = "{name} stands in the dark, and will be found.";
inline constexpr Phrase kLightGnawed = "The way from the [rifts] is barred. They will gnaw a [candle].";
inline constexpr Phrase kAllBarred = "The first [tide] does not get through from the [rifts].";
inline constexpr Phrase kSeepersFind = "{name} stands in the dark, on a floor where they [seep] in.";
inline constexpr Phrase kOnlyAsItStands = "The [black mirror] shows the night as it would go if you did nothing more. It is exact for this moment only.";

inline constexpr Phrase kWhatComes = "What comes";
inline constexpr Counted kCreepersInAll{"One [Creeper] comes tonight.", "{n} [Creepers] come tonight."};
inline constexpr Counted kTideAt{"A [tide] of one, at {hour}.", "A [tide] of {n}, at {hour}."};
inline constexpr Counted kStragglers{"One [straggler], at any hour.", "{n} [stragglers], at any hour."};
inline constexpr Counted kSeepers{"One will [seep] into a dark room: {rooms}.", "{n} will [seep] into dark rooms: {rooms}."};
inline constexpr Counted kSeepersAnywhere{"One will [seep] in, wherever it is dark.", "{n} will [seep] in, wherever it is dark."};
inline constexpr Phrase kMawForCandle = "A [Maw] rises on the {side}. As things stand, it goes for the candle in the {room}.";
inline constexpr Phrase kMawForRoom = "A [Maw] rises on the {side}. As things stand, it goes to break the {room}.";
inline constexpr Phrase kMawForNothing = "A [Maw] rises on the {side}. As things stand, it can reach nothing that it wants.";
inline constexpr Phrase kHollowUnbarred = "The [Hollow] rises on the {side} at {hour}. No [ward] stands in its way.";
inline constexpr Counted kHollowBarred{"The [Hollow] rises on the {side} at {hour}. It must break one [ward], which takes it {secs}\u00a0s.",
                                       "The [Hollow] rises on the {side} at {hour}. It must break {n} [wards], and each takes it {secs}\u00a0s."};
inline constexpr Counted kWeepersInDark{"One [Weeper] comes to the {room}, and will find a dark corner there.",
                                        "{n} [Weepers] come to the {room}, and will find a dark corner there."};
inline constexpr Counted kWeepersInLight{"One [Weeper] comes for the {room}. It has no dark corner now.",
                                         "{n} [Weepers] come for the {room}. It has no dark corner now."};
inline constexpr Counted kWraithsRise{"One [Wraith] rises in the [Waking Room] as night falls.", "{n} [Wraiths] rise in the [Waking Room] as night falls."};

inline constexpr Phrase kRiftTitle = "The {side} rift";
inline constexpr Phrase kRiftCount = "All night: {climbers} for the Veil, and {hunters} [hunting candles|hunter].";
inline constexpr Phrase kRiftQuiet = "No Creeper comes from it.";
inline constexpr Counted kClimbers{"1 climber", "{n} climbers"};
inline constexpr Counted kHunters{"1 [hunter]", "{n} [hunters]"};
inline constexpr Phrase kFirstTideProng = "First tide: {who}";
inline constexpr Phrase kLaterProng = "Outside the first tide: {who}";
inline constexpr core::PerEnum<Outcome, Counted> kOutcomes{{{
    {"It gnaws the candle in the {what} at {hour}.", "They gnaw the candle in the {what} at {hour}."},
    {"It reaches the {what} [Veil mirror] at {hour}.", "They reach the {what} [Veil mirror] at {hour}."},
    {"It finds {what} in the dark at {hour}.", "They find {what} in the dark at {hour}."},
    {"It falls to {what} at {hour}.", "They fall to {what} at {hour}."},
    {"[Wards] leave it no way up.", "[Wards] leave them no way up."},
    {"Dawn comes before it gets anywhere.", "Dawn comes before they get anywhere."},
}}};
inline constexpr Phrase kTheLight = "the light";

inline constexpr Phrase kLookingAhead = "Looking ahead";
inline constexpr Phrase kOutlastsCandle = "The night lasts {night}\u00a0s, and a [candle] only {candle}. Keep some back.";
inline constexpr Phrase kEveryStair = "To [ward] every stair at the [new moon] takes {cost} [essence]. You hold {n}.";
inline constexpr Phrase kRaidTomorrow = "[Raiders] come tomorrow, of strength {least} to {most}. Your [defense] is {n}, before the [Watch] and the gate ward.";

inline constexpr Phrase kMarksTitle = "The marks";
struct Mark {
    std::string_view picture;
    Phrase meaning;
};
inline constexpr Mark kMarks[]{
    {"mark-route", "Climbers' way"}, {"mark-hunters", "Hunters' way"}, {"mark-maw", "The Maw's way"},
    {"mark-hollow", "The Hollow's way"}, {"mark-gnawed", "Gnawed light"}, {"mark-open", "Open mirror"},
    {"mark-doomed", "Doomed shade"}, {"mark-target", "Maw's target"}, {"mark-seep", "They seep here"},
    {"mark-slain", "Slain here"}, {"mark-blocked", "Blocked"},
};

inline constexpr Phrase kAbroad = "In the Tain";
inline constexpr Phrase kCreepersNow = "[Creepers]";
inline constexpr Phrase kWraithsNow = "[Wraiths]";
inline constexpr Phrase kWeepersNow = "[Weepers]";
inline constexpr Phrase kSlainSoFar = "Slain";
inline constexpr Phrase kCracksSoFar = "[Cracks] opened";
inline constexpr Phrase kNextTide = "A [tide] of {n} rises in {secs}\u00a0s.";
inline constexpr Phrase kNoMoreTides = "The last [tide] has risen.";
inline constexpr Phrase kMawEmerges = "A [Maw] is dragging itself out of the rift.";
inline constexpr Phrase kMawAfterCandle = "The [Maw] wants the candle in the {room}.";
inline constexpr Phrase kMawAfterRoom = "The [Maw] is making for the {room}.";
inline constexpr Phrase kMawBreaking = "The [Maw] is breaking the {room}.";
inline constexpr Phrase kMawWaits = "The [Maw] waits.";
inline constexpr Phrase kHollowWalks = "The [Hollow] is in the {room}, on {floor}.";
inline constexpr Phrase kHollowBreaks = "The [Hollow] is breaking a [ward] on {floor}.";
inline constexpr Phrase kItsLife = "Its life";
inline constexpr Phrase kRisen = "Risen";
inline constexpr Phrase kDamageDone = "Damage done";
inline constexpr Phrase kBurning = "Candles burning";
inline constexpr Phrase kNoneBurning = "There is no light at all.";
inline constexpr Phrase kWax = "Wax";

inline constexpr Phrase kLightWhere = "Light a [candle] on the [line], or in the middle of a room. You have {n}.";
inline constexpr Phrase kPostWhom = "Pick a shade, and then its [post]. It works only where it is lit.";
inline constexpr Phrase kWardWhat = "A [ward] costs {cost} [essence]. You have {n}.";
inline constexpr Phrase kLineSpot = "Line, {side}";
inline constexpr Phrase kPlaceLabel = "{room}, {side} of {floor}";
inline constexpr Phrase kRift = "Rift, {side}";
inline constexpr Phrase kStair = "Stair {head}-{foot}, {side}";
inline constexpr Phrase kNobodyToPost = "You have no shade to post.";
inline constexpr Phrase kShadeLit = "{room}, {doing}";
inline constexpr Phrase kShadeUnlit = "{room}, in the dark";
inline constexpr core::PerEnum<Activity, Phrase> kDoings{{"lit", "working", "walking", "fighting", "held"}};
// clang-format on

}  // namespace afterglass::screens::play::words
