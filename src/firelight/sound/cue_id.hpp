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
enum class CueId : std::uint16_t {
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
    // By ear: what is otherwise only seen
    FootShifts, TreesBreathe, DarkWhispers, StrangerShivers, StrangerStares,
    // The night's end
    DeathDark, DeathStarve, DeathBurn, DeathMimic, DeathHand, DeathHunter, DeathRisen, DeathFalseStranger,
    DeathDrone, Daybreak, DawnChord,
    // The endings
    KeeperMusic, KeeperFilm, KeeperTail, BurningMusic, BurningFilm, BurningTail, LastEmberMusic, LastEmberFilm,
    LastEmberTail, AshEndingMusic, AshEndingFilm, AshEndingTail, ColdHearthMusic, ColdHearthFilm, ColdHearthTail,
    // The interface
    Press, Refusal, Achievement,

    // From here on, in bank/later.
    // Beds, and what is held over them
    Cellarage, StormInWalls, StormOpen, StormVoices, Stillness, BloodMoon, BloodHour, Swarm, Daylight, Lane,
    EmptyHouse, Stove, Weariness,
    // Strays
    TreeCracks, WaterBelow, Squall, SnowSlides, Thunder, SnowSettles, FarTitter, Crows, Moan, VastBreath,
    RoofPatter, WallScratch, SwarmTitter, SwarmPries, EavesDrip, Shutter,
    // The sky turns
    Nightfall, StormEnters, WindDrops, WindRises, BloodHourFalls, BloodHourLifts, SwarmStirs, SwarmArrives,
    // The cellar
    HatchCreaks, HatchLifts, HatchStrains, HatchSlams, HatchSinks, BeamBreaks, ArmRobs, ArmTakesHer,
    // Goblins and torches
    Scuttle, GoblinEnters, GoblinBalks, PlankThumps, GoblinChews, GoblinDrinks, GoblinClimbs, GoblinShrieks,
    Swat, GuestStirs, Snicker, TorchTakes, TorchSnuffed, TorchBlownOut, Rat,
    // Cold and sleeplessness
    Teeth, IceHiss, Stumble, Doze, Wake, Whisper, Vanishing,
    // The house on later nights
    NailsShriek, Curtains, Slot, Snatch, AshSifts, AshFalls, Lingering, EmptyNight, Sewing, Sawing, StoveDoor,
    StrangerTells, StrangerWarns, HerEmbers,
    // The day
    Morning, CharmCrumbles, Felling, Hunting, Trudge, NailsFound, Boarding, Burial, Sleeping, Threshold,
    // The village
    GateSteps, WellLid, Bellows, Cradle, InnShadow, MournerTurns, EmberWakes,
    // By ear, on later nights
    FaceBreathes, WrongEyes, WrongMouth, WrongNeck, WrongSkin, HoodSmoulders, DoubleDrifts, GoblinGnashes,
    Draught,
    // The silly extras
    GooseWalks, Honk, Marshmallow,
    // The later deaths
    DeathCellar, DeathFreeze, DeathLost, DeathGuest, DeathGoblins, DeathBloodHour, DeathBloodHourSlot,
    DeathFlood, DeathAsh, DeathSleep,
    // Terrifying
    Screech, ScareFlash, ScareDark, ScareMimic, ScareWoman, ScareBeast, ScareCorpse, ScareCellar, ScareGoblin,
    ScareWindow,
    Count
};
// clang-format on

}  // namespace firelight::sound
