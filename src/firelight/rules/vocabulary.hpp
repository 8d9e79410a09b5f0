#pragma once

#include <cstdint>

#include "core/fixed_list.hpp"
#include "core/per_enum.hpp"
#include "core/ticks.hpp"

// The game's nouns. Files store these values by name, so a value may be added but never renamed.
namespace firelight {

using core::FixedList;
using core::PerEnum;
using core::Ticks;
using core::Timer;

// F-TIME-2
inline constexpr int kHoursInNight = 8;
inline constexpr Ticks kHourLength = core::to_ticks(52.5);
inline constexpr Ticks kNightLength = kHoursInNight * kHourLength;
inline constexpr int kNightsInRun = 5;
/// F-DAY-1: from 6 am to 10 pm.
inline constexpr int kHoursInDay = 16;

// F-FIRE-1
inline constexpr int kFireDead = 0;
inline constexpr int kFireSmoldering = 1;
inline constexpr int kFireFlickering = 2;
inline constexpr int kFireBurning = 3;
inline constexpr int kFireRoaring = 4;

/// Hunger, dread and the grin all kill at this reading.
inline constexpr double kMeterFull = 100;
inline constexpr int kMostTraps = 3;
inline constexpr int kMostBoards = 3;
inline constexpr int kLessons = 4;
inline constexpr int kPleas = 3;
/// F-GOB-9: this many inside at once kill.
inline constexpr int kMostGoblins = 3;
/// F-WAKE-1: a night can be begun on this many days without sleep, and no more.
inline constexpr int kMostDaysAwake = 3;

enum class Difficulty : std::uint8_t { Normal, Hard, Insane, Count };

enum class Challenge : std::uint8_t { NoAxe, NoShed, NoLantern, OneTrap, NoTorches, NoVisitors, Count };
using Challenges = PerEnum<Challenge, bool>;

enum class Phase : std::uint8_t {
    Unlit,     ///< F-TIME-4: waiting for the first flame.
    Night,     ///< 10 pm to 6 am.
    Daybreak,  ///< The sky brightens; the false stranger can still kill (F-FALSE-3).
    Dawn,      ///< Survived and scored: the player goes on, or ends the run (F-DAY-1).
    Day,
    Dead,
    Ended,  ///< At the fifth dawn, with an ending, or at an earlier one by choice.
    Count
};

/// What the night is like outside.
enum class Sky : std::uint8_t {
    Clear,      ///< Nights 1 and 2, and every day.
    Blizzard,   ///< Nights 3 and 4.
    Calm,       ///< F-CALM-1: night 4, from 2 to 3 am.
    BloodMoon,  ///< Night 5, but for these two hours:
    BloodHour,  ///< F-MOON-2: from 3 to 4 am.
    Swarm,      ///< F-MOON-5: from 5 to 6 am.
    Count
};

/// Whether the cold, frozen logs and slow trips are in force.
[[nodiscard]] constexpr bool is_wintry(Sky sky) { return sky == Sky::Blizzard || sky == Sky::Calm; }
[[nodiscard]] constexpr bool is_bloody(Sky sky) { return sky >= Sky::BloodMoon; }

// F-END-1
enum class Ending : std::uint8_t { Keeper, Burning, LastEmber, Ash, ColdHearth, Count };

// F-DEATH-1
enum class Death : std::uint8_t {
    Dark,
    Starve,
    Burn,
    Mimic,
    Hand,
    HandAway,
    Hunter,
    Risen,
    FalseStranger,
    Cellar,
    CellarAway,
    Freeze,
    Lost,
    Guest,
    Goblins,
    BloodHour,
    Flood,
    Ash,
    Sleep,
    Count
};

/// The three people of the woods, and so the three voices at the door.
enum class Person : std::uint8_t { Stranger, Woodcutter, Trader, Count };

/// Whatever is built, bought or found, and is either there or not.
enum class Gear : std::uint8_t {
    Axe,
    Grate,
    Stove,
    Snowshoes,
    Spear,
    Charm,
    Lantern,
    Shed,
    SillSalt,
    DoorSalt,
    Curtains,
    Slot,
    Beam,
    SaltRing,
    DryingRack,
    CabinetSalt,
    Plank,
    Coat,
    Trousers,
    Hat,
    Socks,
    Insulation,
    Nails,
    Count
};

enum class Errand : std::uint8_t { None, Wood, Shed, Drag, Count };

enum class WindowPhase : std::uint8_t { Idle, Warn, Pull, Tear, Climb, Steal, Retreat, Count };

enum class HatchPhase : std::uint8_t {
    Inert,
    Idle,
    Creak,
    Lift,
    Slammed,
    Foiled,   ///< It sinks back: from the salt ring, from the beam, or because it was never there.
    Robbing,  ///< An arm goes to the meat rack.
    Taking,   ///< It takes the stranger.
    Count
};

enum class Corner : std::uint8_t { BackLeft, BackRight, FrontLeft, FrontRight, Count };
enum class Torch : std::uint8_t { None, Lit, Out, Count };

/// The ways into the cabin (F-MOON-4).
enum class Way : std::uint8_t { Door, Window, Cabinet, Hatch, Count };

/// What the slot shows (F-DOOR-5).
enum class Face : std::uint8_t { Unseen, Person, EmptyHood, Nobody, Count };
/// The one detail that a mimic gets wrong.
enum class Flaw : std::uint8_t { None, Eyes, Mouth, Neck, Skin, Count };

// F-DAY-2
enum class Chore : std::uint8_t { Chop, Hunt, CheckTraps, Scavenge, FixWindow, Bury, Sit, Sleep, Count };

/// F-VIL-1: the places of the village. The hall is where her fire was kept.
enum class Place : std::uint8_t { Gate, Well, Smithy, Cottage, Inn, Chapel, Hall, Count };

enum class HungerBand : std::uint8_t { Fed, Hungry, Starving, Count };

/// What the player has learned of a caller's way to the door (F-DOOR-6, F-DOOR-7).
enum class Approach : std::uint8_t { Unheard, Footsteps, Footprints, NoFootprints, Count };

/// The kinds of dialogue.
enum class Talk : std::uint8_t {
    None,
    Knock,       ///< F-DOOR-1
    Woodcutter,  ///< F-CUT-1
    Trader,      ///< F-SHOP-1
    Lesson,      ///< F-STR-8
    Plea,        ///< F-STR-3
    Demand,      ///< F-FALSE-1
    Body,        ///< F-STR-6
    Story,       ///< F-STR-9
    Count
};

}  // namespace firelight
