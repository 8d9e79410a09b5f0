#pragma once

#include <cstdint>

// The names that the director and the bank share.
namespace firelight::sound {

enum class Bus : std::uint8_t {
    Ambience,
    Music,
    World,      ///< Tells, actions and voices. It freezes with the night.
    Scene,      ///< A death or the dawn.
    Interface,  ///< Still heard in the menu.
    Count
};

/// The buses before this one give way to a tell.
inline constexpr Bus kFirstForegroundBus = Bus::World;

// clang-format off
enum class CueId : std::uint8_t {
    // Ambience
    FireBed, FireCrackle, Blaze, Sizzle, WindInWalls, WindOpen, Presence,
    // Music
    Drone, SourDrone, MusicBox,
    // The door
    StepsComing, StepsLeaving, Knock, TraderKnock, NobodyLeaves, DoorSwings, DoorShuts, Boots,
    // The hunter
    Howl, FallingHowl, SpearThrust,
    // The woman at the window
    Scrape, Shatter, Thud, Splinter, Climbing, LogsDragged, WomanBurns, SaltHiss,
    // The body
    Heartbeat, Growl, Retch, Chew, ChewRaw, Sigh,
    // The fire and the pile
    Ignite, Stoke, FireSinks, FireDies, SaltFlare, MeatOnFire, MeatDone, Flies, PileCreak, PileCrash, Douse,
    // Work
    Logs, Cabinet, OwnStep, Run, Chop, Hammer, Drag, Catch, Vial, TrapSnaps, TrapClank, SaltPoured, LanternLit,
    LanternDies, Chime, Purchase, HourTolls,
    // Voices
    StrangerSpeaks, StrangerPleads, StrangerWhispers, StrangerDemands, StrangerGasps, StrangerDies, Cloth,
    WoodcutterSpeaks, TraderSpeaks, BodyStirs,
    // Omens
    OmenHook, OmenShadow, OmenBedroll, OmenDrip, OmenHandprint, OmenFlame, OmenPicture, OmenChair, OmenHumming,
    OmenTally, OmenDoll,
    // The night's end
    DeathDark, DeathStarve, DeathBurn, DeathMimic, DeathHand, DeathHunter, DeathRisen, DeathFalseStranger,
    DeathDrone, Daybreak, DawnChord,
    // The endings
    KeeperMusic, KeeperFilm, KeeperTail, BurningMusic, BurningFilm, BurningTail, LastEmberMusic, LastEmberFilm,
    LastEmberTail, AshEndingMusic, AshEndingFilm, AshEndingTail, ColdHearthMusic, ColdHearthFilm, ColdHearthTail,
    // The interface
    Press, Refusal,
    // The cellar
    HatchThump,
    Count
};
// clang-format on

}  // namespace firelight::sound
