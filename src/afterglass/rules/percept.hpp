#pragma once

#include <span>

#include "afterglass/rules/annals.hpp"
#include "afterglass/rules/commands.hpp"
#include "afterglass/rules/events.hpp"
#include "afterglass/rules/tain.hpp"

// All that a player may know. It leaves out the generator, whatever is drawn but has not yet shown itself,
// and where the Unlit mean to go. The black mirror adds a `Preview` at dusk.
namespace afterglass {

struct SeenPerson : Person {
    double power = 0;  ///< A-WORK-2, in their job.
    bool twinned = false;
    int room = kNone;  ///< Where they are by day (A-FIRE-2), or `kNone` for the Yard.
};

struct SeenBody : Body {
    bool overflows = false;  ///< With the funerals as they stand, no mirror would have room.
};

struct SeenShade : Shade {
    double strength = 0;
    bool lit = false;
    bool twinned = false;
    double help_cost = 0;  ///< Memory, for a day's help.
};

struct SeenMirror : Mirror {
    int places = 0;
    int shades = 0;
};

struct SeenCandle : Candle {
    Stretch span{};
};

struct SeenUnlit {
    Id id = kNone;
    UnlitKind kind{};
    Id soul = kNone;  ///< A Wraith's shade.
    Spot at{};
    int stair = kNone;   ///< That it is on.
    double climbed = 0;  ///< From 0 to 1, from `at` to the stair's far end.
    int facing = 0;      ///< -1 or 1 as it walks, and 0 when it stands.
    bool lit = false;
    double health = 0;  ///< From 0 to 1.
    /// A Maw's and the Hollow's always show. For the rest this is `Wait`, however they move, until they flee,
    /// chase, grip or are at work.
    Aim aim = Aim::Wait;
    int target = kNone;
    Spot target_at{};
    bool at_work = false;
    double progress = 0;  ///< From 0 to 1: of emerging, of breaking a room or a ward, or of weeping.
};

struct SeenJob {
    int places = 0;   ///< 0 where the room is missing. The Yard and `Job::None` have room for all.
    int living = 0;   ///< Who hold it.
    int stepped = 0;  ///< Shades that fill a place.
    bool whispered = false;
    double output = 0;  ///< In a whole day at this pace; for guards and smiths, their defense.
};

/// A-RITE-4: the rite as it stands, item by item.
struct Reckoning {
    // Dread
    int before = 0;
    int kept = 0;  ///< The bound too.
    int restless = 0;
    int wraiths = 0;
    int cracks = 0;
    int broken = 0;
    int borne_by_living = 0;
    int borne_by_priests = 0;
    int vigils = 0;
    int sum = 0;    ///< Before it is clamped.
    int dread = 0;  ///< After.

    // What would be left. Less than 0 falls short.
    double essence = 0;
    double remembrance = 0;
    int places = 0;
    Refusal refusal = Refusal::None;  ///< Of `BeginDay`.
};

struct State;
struct Tuning;

/// Answers what a command would do, to grey a button or word a refusal. No answer depends on a secret.
class Counsel {
  public:
    Counsel() = default;
    Counsel(const State& state, const Tuning& tuning) : state_(&state), tuning_(&tuning) {}

    [[nodiscard]] Refusal operator()(const Command& command) const;

  private:
    const State* state_ = nullptr;
    const Tuning* tuning_ = nullptr;
};

struct Percept : Keep {
    Season season{};
    int year = 1;
    double hardness = 1;
    bool long_night = false;  ///< Tonight.

    core::FixedList<SeenPerson, kMostLiving> living{};
    core::FixedList<SeenBody, kMostBodies> bodies{};
    core::FixedList<SeenShade, kMostShades> shades{};
    core::FixedList<SeenMirror, kMostMirrors> mirrors{};  ///< The oldest first.
    int free_places = 0;                                  ///< In mirrors.

    core::PerEnum<Job, SeenJob> jobs{};
    double defense = 0;  ///< With the Watch and the gate ward.
    int beds = 0;
    bool crowded = false;

    core::FixedList<SeenCandle, kMostCandles> candles{};
    core::FixedList<SeenUnlit, kMostUnlit> unlit{};
    double ward_cost = 0;  ///< Of a stair or a rift.
    Forecast forecast{};   ///< From the place step until dawn, and in an eclipse.

    Reckoning rite{};  ///< At dawn.

    // These are not copies: they last as long as what they were perceived from.
    Counsel check{};
    const Annals* annals = nullptr;
    std::span<const Event> events{};
};

}  // namespace afterglass
