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
/// The last night that these rules can play: a run ends at its dawn.
inline constexpr int kLastPlayableNight = 1;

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

enum class Difficulty : std::uint8_t { Normal, Hard, Insane, Count };

enum class Challenge : std::uint8_t { NoAxe, NoShed, NoLantern, OneTrap, NoTorches, NoVisitors, Count };

enum class Phase : std::uint8_t {
    Unlit,     ///< F-TIME-4: waiting for the first flame.
    Night,     ///< 10 pm to 6 am.
    Daybreak,  ///< The sky brightens; the false stranger can still kill (F-FALSE-3).
    Dawn,      ///< Survived and scored.
    Day,
    Dead,
    Ended,
    Count
};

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
    Count
};

}  // namespace firelight
