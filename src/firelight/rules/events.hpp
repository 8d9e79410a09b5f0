#pragma once

#include <cstdint>

#include "firelight/rules/vocabulary.hpp"

namespace firelight {

/// What a player sees or hears happen. Nothing here says who is really at the door.
/// The note beside a kind says what its `amount` or `who` holds.
enum class EventKind : std::uint8_t {
    // Time
    HourStruck,  ///< The clock hour, 0 (10 pm) to 7.
    OmenShown,   ///< The `Omen`.
    DayBroke,    ///< 6 am: the sky starts to brighten.
    DawnCame,    ///< The night's score.
    Died,        ///< The `Death`.

    // Fire and the dark
    FireLit,   ///< From dead, the first flame included.
    Stoked,    ///< The new level.
    FireSank,  ///< The new level, 1 or more.
    FireDied,
    HeartPounded,  ///< Dread has passed 60.
    SaltFlared,

    // Hunger and meat
    StomachGrowled,  ///< The hunger: 70, 90, then every 3.
    AteCooked,
    AteCured,
    AteRaw,
    SicknessPassed,
    CookingBegan,   ///< Pieces.
    MeatCooked,     ///< Pieces.
    RawSpoiled,     ///< Pieces.
    CookedSpoiled,  ///< Pieces.

    // Wood
    PileLeaned,
    PileSettled,
    PileToppled,  ///< Logs lost. A blaze starts.
    Doused,
    LogsShelved,  ///< Logs moved from pile to shed.
    LogsFetched,  ///< Logs moved from shed to pile.
    ShedFinished,

    // Trips and traps
    DoorOpened,    ///< Comes with every other event that swings the door.
    WentOut,       ///< The `Errand`.
    BroughtWood,   ///< Logs.
    WorkedOnShed,  ///< Logs that it still needs.
    BodyDragged,
    RanBack,
    CaughtMeat,   ///< Pieces.
    CaughtBlood,  ///< Vials.
    TrapsEmpty,
    TrapWoreOut,
    TrapWrecked,

    // The hunter
    Howl,
    FallingHowl,
    SpearSpent,

    // The woman at the window
    WindowScraped,  ///< Warn begins.
    GlassBroke,
    BoardGripped,  ///< Pull begins.
    BoardTorn,     ///< Boards left.
    SillGripped,   ///< Climb begins.
    PileGripped,   ///< Steal begins.
    LogsStolen,    ///< Logs.
    WomanBurned,
    SillSaltSpent,

    // The door
    Footsteps,
    FootprintsSeen,
    NoFootprintsSeen,
    Knocked,        ///< `who` is the voice.
    StepsLeft,      ///< Kept shut; `who` is the voice.
    NoStepsLeft,    ///< Kept shut; `who` is the voice.
    DoorSaltSpent,  ///< Opened to a mimic, which the salt turns away; `who` is the voice.
    Entered,        ///< `who`.
    Left,           ///< `who`: a man whose dealing is done, or the stranger sent away (1 if red-eyed).
    LanternDied,
    LanternRelit,

    // Building and dealing
    Built,   ///< The `Command`. The shed has its own events.
    Traded,  ///< The `Command`; `who` dealt.

    // The stranger, real or false
    StrangerSat,
    LessonGiven,  ///< The lesson, 1 to 4.
    Pleaded,      ///< The plea, 1 to 3.
    Demanded,     ///< The menace, 1 to 3.
    FedCooked,
    FedRaw,
    Declined,
    StrangerCautioned,   ///< After a howl.
    StrangerDistressed,  ///< The fire has died.
    StrangerDied,
    BodyLeft,
    BodyWatched,
    StoryTold,       ///< The night, 2 to 5 (F-STR-9).
    StrengthShown,   ///< F-STR-10: 0 below 35, 2 from 60, else 1.
    StrangerWarned,  ///< F-STR-10: the `Sky` that she warns of, `BloodHour` or `Swarm`.

    // The run. A journal starts afresh with `DayBegan` and with `NightBegan`.
    DayBegan,    ///< The night to come.
    NightBegan,  ///< The night, 2 to 5.
    RunEnded,    ///< The total.

    // The day. Its traps and its spoiled meat have the night's events.
    CharmCrumbled,
    ShedDwindled,  ///< Logs lost, on insane.
    Chopped,       ///< Logs.
    LogsLeft,      ///< Logs that fit neither pile nor shed.
    Hunted,        ///< Pieces.
    TrapsChecked,
    Scavenged,   ///< How many times today, this one included.
    FoundSalt,   ///< Measures.
    FoundBlood,  ///< Vials.
    FoundNails,
    WindowFixed,
    Buried,
    SatWithHer,  ///< Salt given.
    Slept,
    PlaceEntered,  ///< The `Place`.
    VillageLeft,

    // Trips and the window on later nights
    CaughtFur,  ///< Pelts.
    Stumbled,
    GrinFollowed,  ///< P-SCARE-2: home with the grin at 70 or more, and the curtains not shut.
    NailsHeld,
    CurtainsMoved,  ///< 1 if they are now shut.
    WomanVanished,  ///< She was a phantom; 1 if a log was wasted on her.

    // The door on later nights; `who` is the voice
    Peeked,        ///< The `Face`.
    LogsSnatched,  ///< Logs.
    MeatSnatched,
    AshDrifted,       ///< Kept shut.
    AshTurnedAway,    ///< Opened to, across salt.
    KnockerLingered,  ///< Kept shut.
    NoTracksLeft,     ///< Kept shut.
    NobodyThere,      ///< Opened to.

    // The hatch
    HatchCreaked,
    HatchLifted,
    HatchSlammed,
    HatchSank,  ///< It was a phantom.
    RingSpent,
    BeamBroke,
    MeatTaken,      ///< Pieces.
    StrangerTaken,  ///< 1 if red-eyed.

    // The blizzard
    TeethChattered,  ///< The player's own cold has passed 60.
    LogHissed,       ///< A frozen log went on the fire.
    WindDropped,
    WindRose,

    // Goblins and torches
    GoblinEntered,  ///< The `Way`: door or cabinet. It is the last of `Percept::goblins`.
    GoblinBalked,   ///< The `Way` where salt stopped it.
    PlankHeld,
    GoblinStole,    ///< The `Holding`.
    GoblinMoved,    ///< The `Corner` that it left.
    GoblinClimbed,  ///< The `Corner` that it left.
    GoblinSwatted,  ///< Its `Corner`. It flees by the door.
    GoblinSalted,   ///< Its `Corner`. It flees by the door.
    GuestStirred,   ///< F-GOB-10: home to a dead fire with one inside.
    TorchLit,       ///< The `Corner`: built or relit.
    TorchSnuffed,   ///< The `Corner`: by a goblin.
    TorchBlownOut,  ///< The `Corner`.
    RatStartled,    ///< The `Corner`.

    // The blood moon
    BloodHourBegan,  ///< Torches put out.
    BloodHourEnded,
    SwarmForetold,
    SwarmCame,

    // No sleep. False howls, knocks and visits have the events of true ones.
    Dozed,
    Woke,
    Whispered,

    // The silly extras
    GooseCame,
    Honked,  ///< The `Way` that it cleared; `Cabinet` for a goblin.
    MarshmallowToasted,

    Count
};

struct Event {
    EventKind kind{};
    Person who{};
    int amount = 0;

    /// The amount, for the kinds that hold an enum in it.
    template <class Enum>
    [[nodiscard]] constexpr Enum as() const {
        return static_cast<Enum>(amount);
    }

    bool operator==(const Event&) const = default;
};

/// The events of one step or one command.
class Events : public FixedList<Event, 48> {
  public:
    constexpr void add(EventKind kind, int amount = 0) { push_back({.kind = kind, .amount = amount}); }
    constexpr void add(EventKind kind, Person who, int amount = 0) {
        push_back({.kind = kind, .who = who, .amount = amount});
    }

    [[nodiscard]] constexpr bool has(EventKind kind) const {
        for (int i = 0; i < size(); ++i) {
            if ((*this)[i].kind == kind) return true;
        }
        return false;
    }
};

}  // namespace firelight
