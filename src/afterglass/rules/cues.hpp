#pragma once

#include <cstdint>

// The names of the game's sounds. No rule reads them: they are here because `sound` plays them and
// `screens` lists them in Settings (A-SND-1), and neither may include the other.
namespace afterglass {

/// A-SND-3: a class sets how loud a cue is, and how soon it may come again.
enum class CueClass : std::uint8_t {
    Alarm,
    Event,
    Small,
    Ambience,
    Stray,  ///< A note of the music, or a harmless thing heard far off. Settings leaves these unexplained.
    Count
};

/// In order of class.
// clang-format off
enum class CueId : std::uint8_t {
    // Alarms
    RaidHorn, GateFalls, Fire, Knell, Censured, MirrorBreaks, Eclipse, Grip, Crack,
    WraithRises, WraithGrips, MawRises, RoomBreaks, HollowRises, WardBreaks, HollowTakes, VeilBreaks, LastBell,
    // Events
    Daybreak, Dusk, Crossing, Nightfall, Dawn, SeasonEnds,
    Built, Newcomer, Hunger, Sickness, GateHolds, Bell, FireOut, Summons, Blessed, Warned,
    MirrorMade, Waking, Unrest, Rest, Lost, Ward, CandleDies, Tide, Seep,
    WraithDies, WeeperComes, Nightmare, WeeperDies, MawTears, MawBatters, MawDies,
    HollowPulse, HollowBatters, HollowDies,
    // Small sounds
    Press, Refusal, Order, Relief, Vigil, Naming, Mending, Candle, Post, Hush,
    CreeperRises, Sensed, Gnaw, Blow, CreeperDies, Sob,
    // Ambiences
    Spring, Summer, Autumn, Winter, Twilight, Tain, Danger, Rite, Blaze, Siege, Choir,
    // Strays
    Lute, Glass, Bird, Crow, Anvil, Drip, Humming, Footfalls, Fingernail, SunkenBell, Breath, Murmur,
    Count
};
// clang-format on

[[nodiscard]] constexpr CueClass class_of(CueId cue) {
    if (cue < CueId::Daybreak) return CueClass::Alarm;
    if (cue < CueId::Press) return CueClass::Event;
    if (cue < CueId::Spring) return CueClass::Small;
    return cue < CueId::Lute ? CueClass::Ambience : CueClass::Stray;
}

}  // namespace afterglass
