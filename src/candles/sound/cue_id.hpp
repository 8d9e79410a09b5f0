#pragma once

#include <cstdint>

// The names that the director and the bank share.
namespace candles::sound {

enum class Bus : std::uint8_t {
    Ambience,
    Drone,  ///< This and the next two are the layers of the music.
    Threat,
    Chase,
    World,      ///< All that happens in the house and over it. It freezes in a pause.
    Scene,      ///< A catch or a win.
    Body,       ///< The kid's heart and breath.
    Interface,  ///< Still heard in a pause.
    Count
};

/// The buses before this one give way to a tell.
inline constexpr Bus kFirstForegroundBus = Bus::World;
/// C-VIEW-9: a wardrobe muffles the buses before this one.
inline constexpr Bus kFirstInnerBus = Bus::Body;

// clang-format off
enum class CueId : std::uint8_t {
    // Ambience
    RoomTone, Flame, GiantBreath, Thumbstick, Button,
    FarLullaby, FarLaugh, FarDragging, FarWhispers, FarClock, FarRocking,
    // Music
    Drone, MusicBox, ThreatStrings, ThreatBar, ChaseStrings, ChaseBar, ChaseTurn,
    // The kid
    Heartbeat, Pant, StifledBreath, Gasp, Blow, Puff,
    StepOnWood, StepOnCloth, StepOnTile, StepOnStone, Crawl, CrawlInVent, Squeeze,
    // The house
    Creak, Squeak, CandleDies, DoorOpens, DoorShuts, DoorBlocked, Hide, Unhide, Fumble,
    ToyTaken, Throw, BearLands, BallLands, BlockLands, EngineLands, DollLands, TopLands, DrumLands,
    // The monster
    Wakes, Tread, TreadInVent, MonsterBreath, Clawing, Handle, Battering, DoorBursts, Sniffing, WardrobeFlung,
    Yell, Growl, Lunge, Sprawl, Spotted,
    // The giant
    GiantStoops, Thump, LightSwells, LightOn, LightHum, LightHit, LightOff,
    HandLooms, HandFalls, HandGropes, HandLifts,
    // The end
    Seized, Crushed, GiantTurns, LastNote,
    // The screens
    Press, Refusal,
    Count
};
// clang-format on

}  // namespace candles::sound
