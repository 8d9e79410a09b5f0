#pragma once

#include <cstdint>
#include <optional>

#include "firelight/rules/commands.hpp"
#include "firelight/rules/events.hpp"
#include "firelight/rules/recap.hpp"
#include "firelight/rules/vocabulary.hpp"

// All that a player can see or hear. Pictures, sound, screens and bots get nothing else.
namespace firelight {

/// The rack holds this many pieces of raw meat, and as many cooked.
inline constexpr int kMostPieces = 96;
/// The life left in each piece, nearest to spoiling first.
using Pieces = FixedList<Ticks, kMostPieces>;

struct StoresSeen {
    int pile = 0;
    int shed_logs = 0;
    Pieces raw;
    Pieces cooked;
    int cured = 0;
    int blood = 0;
    int salt = 0;
    int fur = 0;
    int frozen = 0;  ///< Of the pile's logs.

    [[nodiscard]] int cooked_or_cured() const { return cooked.size() + cured; }
    [[nodiscard]] int meat() const { return raw.size() + cooked_or_cured(); }
    bool operator==(const StoresSeen&) const = default;
};

struct HearthSeen {
    int level = kFireDead;
    Timer burn;       ///< The flames sink as the top log goes.
    int cooking = 0;  ///< Pieces on the fire.
    Timer cook;
    Timer lean;  ///< Runs while the pile leans.
    Timer blaze;
    bool operator==(const HearthSeen&) const = default;
};

struct BodySeen {
    double hunger = 0;
    HungerBand band = HungerBand::Fed;
    double dread = 0;
    bool sick = false;
    Timer stoke_cooldown;
    Timer eat_cooldown;
    double cold = 0;  ///< The player's own, 0 to 100.
    int days_awake = 0;
    Timer doze;  ///< Runs while the eyes are shut.
    bool operator==(const BodySeen&) const = default;
};

struct TrapSeen {
    bool salted = false;
    bool iron = false;
    bool operator==(const TrapSeen&) const = default;
};

struct TripSeen {
    Errand errand = Errand::None;
    Timer timer;
    bool operator==(const TripSeen&) const = default;
};

/// Whatever the storm or the curtains hide is not here, and what sleeplessness invents is.
struct TreelineSeen {
    bool eyes = false;  ///< The hunter seems near.
    double grin = 0;    ///< 0 to 100; it fades indoors.
    bool carcass = false;
    double clarity = 1;  ///< How brightly eyes and grin show: 1, 0.1 in a gap of the storm, or 0 (F-COLD-5).
    bool operator==(const TreelineSeen&) const = default;
};

struct WindowSeen {
    WindowPhase phase = WindowPhase::Idle;
    Timer timer;          ///< Of this phase. It does not run in Idle.
    bool burned = false;  ///< In Retreat: by fire, not by salt.
    bool glass_broken = false;
    int boards = 0;
    bool curtains_shut = false;
    bool doubled = false;  ///< F-WAKE-4: she has a faint drifting double.
    bool operator==(const WindowSeen&) const = default;
};

struct HatchSeen {
    HatchPhase phase = HatchPhase::Inert;
    Timer timer;  ///< Of this phase. It does not run in Idle.
    bool operator==(const HatchSeen&) const = default;
};

struct GoblinSeen {
    Corner corner{};
    Timer raid;  ///< Runs while it is away at the rack: it steals 2.0 s in, and is back at 2.6 s.
    bool operator==(const GoblinSeen&) const = default;
};

struct VillageSeen {
    bool here = false;
    std::optional<Place> place;  ///< Otherwise the player is in the lane, and sees them all.
    PerEnum<Place, bool> known;  ///< Entered on this day or any other.
    int visits_left = 0;         ///< To places that are not yet known.
    bool operator==(const VillageSeen&) const = default;
};

struct DaySeen {
    int hours_left = 0;
    PerEnum<Chore, int> done;
    VillageSeen village;
    bool operator==(const DaySeen&) const = default;
};

struct DoorSeen {
    Approach approach = Approach::Unheard;  ///< Of the caller who is coming or knocking.
    bool lantern_lit = false;
    int feet = 0;              ///< 0 to 3 during a knock under a lit lantern; otherwise 0.
    Face face = Face::Unseen;  ///< After a look through the slot, until the knock is answered.
    Flaw flaw = Flaw::None;    ///< In that face, which is `DialogueSeen::who`'s.
    bool operator==(const DoorSeen&) const = default;
};

enum class Pose : std::uint8_t { Absent, Entering, Seated, Corpse, Count };

struct StrangerSeen {
    Pose pose = Pose::Absent;
    bool red_eyed = false;  ///< The false one. She also never sways or shivers.
    Timer walk;             ///< From the door to her seat.
    int pleas = 0;          ///< Since she last ate, 0 to 3.
    Timer rising;           ///< Runs while her body is left or watched.
    int strength = 0;       ///< 0 to 100: the embers in her cloak.
    bool operator==(const StrangerSeen&) const = default;
};

using Choices = FixedList<Command, 9>;

struct DialogueSeen {
    Talk talk = Talk::None;
    Person who{};           ///< For a knock, the voice.
    bool familiar = false;  ///< That person has been let in before (F-DOOR-4).
    int line = 0;           ///< The lesson (1 to 4), plea or demand's menace (1 to 3) or the story's night.
    bool late = false;      ///< A lesson whose warning has already come due (F-STR-8).
    int refusals = 0;       ///< Demands refused so far: after one, the next refusal kills.
    Ticks opened = 0;       ///< Its first tick. Choose among wordings by this, so that mimics match people.
    Choices choices;        ///< In the order of their keys. `Percept::refusals` disables some.
    bool operator==(const DialogueSeen&) const = default;
};

struct Percept {
    Phase phase = Phase::Unlit;
    Difficulty difficulty = Difficulty::Normal;
    Challenges challenges;
    int night = 1;  ///< By day, the night to come.
    Sky sky = Sky::Clear;
    Ticks tick = 0;          ///< Every step so far, dialogues included.
    Ticks time = 0;          ///< Since 10 pm, up to `kNightLength`. It stops in dialogues.
    int hour = 0;            ///< The clock hour, 0 (10 pm) to 7.
    int threat_hour = 0;     ///< F-TIME-3
    std::uint32_t whim = 0;  ///< Seeds what is only for show; it differs from run to run.
    Timer daybreak;          ///< Runs in `Phase::Daybreak`.

    StoresSeen stores;
    HearthSeen hearth;
    BodySeen body;
    PerEnum<Gear, bool> gear;
    int shed_built = 0;  ///< Logs built into the shed so far.
    FixedList<TrapSeen, kMostTraps> traps;
    TripSeen trip;
    TreelineSeen treeline;
    WindowSeen window;
    DoorSeen door;
    StrangerSeen stranger;
    DialogueSeen dialogue;
    HatchSeen hatch;
    double room_cold = 0;  ///< 0 to 100.
    FixedList<GoblinSeen, kMostGoblins> goblins;
    PerEnum<Corner, Torch> torches;
    Timer guest;                   ///< F-GOB-10: the time left to relight the fire.
    PerEnum<Way, bool> open_ways;  ///< F-MOON-4: all false before 4:30 on night 5.
    DaySeen day;
    bool goose = false;
    bool mortal_danger = false;  ///< P-EDGE-2: red edges.

    /// What each command would answer now.
    PerEnum<Command, Refusal> refusals;
    /// F-CUT-2: the deals on offer whose logs would overfill the pile.
    FixedList<Command, 2> overfilling;
    /// F-MOON-5: the commands on offer that would open the door to the swarm.
    FixedList<Command, 12> flooding;
    /// What the latest step or command brought.
    Events events;

    // Filled once the night is over.
    std::optional<Demise> demise;
    std::optional<Ending> ending;
    Recap recap;
    NightScore night_score;
    int score = 0;  ///< The run's total.

    [[nodiscard]] bool outside() const { return trip.errand != Errand::None; }
    [[nodiscard]] bool talking() const { return dialogue.talk != Talk::None; }
    [[nodiscard]] bool can(Command command) const { return refusals[command] == Refusal::None; }
    [[nodiscard]] bool offers(Command command) const { return refusals[command] != Refusal::NotOffered; }

    bool operator==(const Percept&) const = default;
};

}  // namespace firelight
