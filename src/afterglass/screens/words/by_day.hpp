#pragma once

#include "afterglass/rules/vocabulary.hpp"
#include "afterglass/screens/words/bars.hpp"
#include "core/per_enum.hpp"

// The panels Day, Build and People, and the mirrors.
namespace afterglass::screens::play::words {

// clang-format off
inline constexpr Phrase kDayTitle = "Day {n}";
inline constexpr Phrase kTheGate = "The gate";
inline constexpr Phrase kRaidToday = "[Raiders] come today, of strength {least} to {most}.";
inline constexpr Phrase kRaidAhead = "[Raiders] come on day {day}, of strength {least} to {most}.";
inline constexpr Phrase kNoMoreRaids = "No more [raiders] come this season.";
inline constexpr Phrase kGateHeld = "The gate held today: [defense] {defense} against {strength}.";
inline constexpr Phrase kGateFell = "The gate fell today: [defense] {defense} against {strength}.";
inline constexpr Phrase kDefense = "[Defense]";
inline constexpr Phrase kDefenseLabel = "Defense against the strongest raid";
inline constexpr Phrase kGuards = "[Guards]";
inline constexpr Phrase kSmiths = "[Smiths]";
inline constexpr Phrase kLastWatch = "Last night's [Watch]";
inline constexpr Phrase kGateWard = "[Gate ward]";

inline constexpr Phrase kOutput = "A day's work";
inline constexpr Phrase kSeasonsWork = "In {season}, a day makes and cures ×{n}.";
inline constexpr Phrase kEaten = "The living eat {n} [food] a day.";
inline constexpr Phrase kStarving = "The keep is [hungry]. Someone will starve unless more of them cook.";
inline constexpr Counted kJobless{"One of the living has no job.", "{n} of the living have no job."};
inline constexpr Counted kSickCount{"One is [sick]. Your healers cure {cures} a day.", "{n} are [sick]. Your healers cure {cures} a day."};
inline constexpr Phrase kGoodDreams = "They [dreamed|dream] well, and work ×{n}.";
inline constexpr Phrase kScorchedRoom = "The {room} is [scorched] today.";
inline constexpr Phrase kHauntedRoom = "The {room} is [haunted] today, and works ×{n}.";
inline constexpr Phrase kBeds = "{n} living, and {beds} [beds].";
inline constexpr Phrase kBedsShort = "{n} living, and only {beds} beds. The keep is [crowded].";
inline constexpr Phrase kBadLuckToday = "Today is the last of your [bad luck].";
inline constexpr Counted kBadLuckLeft{"One more day of [bad luck] is to come.", "{n} more days of [bad luck] are to come."};

inline constexpr Phrase kTheChurch = "The Church";
inline constexpr Phrase kInspectionOn = "The [inspector] comes on day {day}, at {hour}.";
inline constexpr Phrase kNoInspection = "No [inspection] is due, unless a day begins at {n} Dread.";
inline constexpr Phrase kWouldBeJudged = "At {n} [Dread], you would be [{verdict}].";

inline constexpr Phrase kHelpTitle = "The dead by day";
inline constexpr Phrase kHelpCosts = "A day's help costs {him} {n} [memory] at dusk.";
inline constexpr Phrase kHelpEnds = "Another day's help will be the end of {him}.";
inline constexpr Phrase kWhisperTo = "Whisper: {room}";
inline constexpr Phrase kStepInto = "Step: {room}";

inline constexpr Phrase kMirrors = "Mirrors";
inline constexpr Counted kFreePlaces{"Your [mirrors] have room for one more shade.", "Your [mirrors] have room for {n} more shades."};
inline constexpr Phrase kNoFreePlace = "Your [mirrors] are full. Whoever dies next wakes [Restless].";
inline constexpr Phrase kMirrorHolds = "[{mirror}], {n} of {most}";
inline constexpr Phrase kEmptyMirror = "Empty";
inline constexpr Phrase kBreak = "Break mirror";
inline constexpr Phrase kBreakTitle = "Break the {mirror}?";
inline constexpr Phrase kBreakText = "It frees {names} for good. Each shade gives {rest} [remembrance] and takes 1 [Dread] away. The mirror is lost, and {days} days of [bad luck] follow.";
inline constexpr Phrase kBreakYes = "Break it";
inline constexpr Phrase kMake = "Make one:";

inline constexpr Phrase kBuildCosts = "A room costs {cost} [stone]. You have {n}.";
inline constexpr Phrase kFillsHall = "It fills the [bare hall] on {floor}.";
inline constexpr Phrase kStartsLine = "It begins {floor}. The keep in the lake grows with it.";
inline constexpr Phrase kStartsFloor = "It begins {floor}, on the left. The [rifts] move out to it.";
inline constexpr Phrase kFullHeight = "The keep can rise no higher.";
inline constexpr Phrase kBuiltCount = "{n} built";
inline constexpr Phrase kByNight = "{twin}: {use}";

/// Their blanks are those of `with_figures`.
struct RoomUse {
    RoomKind kind{};
    Phrase day;
    Phrase night;
};
inline constexpr RoomUse kRoomUses[]{
    {RoomKind::Barracks, "{guard} defense for each guard.", "a shade adds to tomorrow's defense."},
    {RoomKind::Chapel, "Priests bear Dread and bury the dead.", "a shade sings for essence."},
    {RoomKind::Chandlery, "{chandler} candles a day for each chandler.", "a shade makes candles."},
    {RoomKind::Glazier, "{glazier} glass a day for each glazier.", "a shade makes glass."},
    {RoomKind::Infirmary, "{healer} cured a day for each healer.", "a shade eases the next death."},
    {RoomKind::Forge, "{smith} defense for each smith. It can burn.", "a shade makes all hit ×{steel}."},
    {RoomKind::Quarters, "{quarters_beds} more beds, against sickness.", "a shade sends good dreams."},
    {RoomKind::Hearth, "{cook} food a day for each cook. It can burn.", "a shade rests, and fades less."},
    {RoomKind::Granary, "Raiders take less food.", "nothing is done there."},
    {RoomKind::Cellar, "Raiders take less glass and fewer candles.", "nothing is done there."},
};

inline constexpr Phrase kTheLiving = "The living: {n}";
inline constexpr Phrase kTheDead = "The dead: {n}";
inline constexpr Phrase kPickAnyone = "Pick someone, and then a job here or a room in the keep.";
inline constexpr Phrase kNobodyHere = "Nobody works here.";
inline constexpr Phrase kNoShades = "The mirrors are empty.";
inline constexpr Phrase kPower = "work ×{n}";
inline constexpr Phrase kAgeAndKin = "{age}, {kin}.";
inline constexpr Phrase kAgeAlone = "{age}, with no kin here.";
inline constexpr Phrase kDiesIn = "[Sick]. Unless {he} is cured, {he} dies in {n}\u00a0s of daylight.";
inline constexpr Phrase kGrieves = "{He} is [grieving].";
inline constexpr Phrase kAtPeace = "{He} is [at peace].";
inline constexpr Phrase kSleptBadly = "{He} had a [nightmare].";
inline constexpr Phrase kIsTwinned = "{He} is [twinned].";
inline constexpr Phrase kAtTheFire = "{He} is fighting the [fire].";
inline constexpr Phrase kSick = "sick";
inline constexpr Phrase kGrieving = "grieving";
inline constexpr Phrase kPeaceful = "at peace";
inline constexpr Phrase kNightmare = "nightmare";
inline constexpr Phrase kTwinned = "twinned";
inline constexpr Phrase kFirefighting = "at the fire";
inline constexpr Phrase kWhisperedTo = "A shade [whispers] to them.";
inline constexpr Counted kSteppedIn{"A shade [steps through] to work here.", "{n} shades [step through] to work here."};

/// What a job's output is counted in.
inline constexpr core::PerEnum<Job, std::string_view> kYields{
    {"food", "remembrance", "glass", "candles", "sickness", "defense", "defense", "stone", ""}};
// clang-format on

}  // namespace afterglass::screens::play::words
