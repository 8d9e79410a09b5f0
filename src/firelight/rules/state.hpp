#pragma once

#include <cstdint>
#include <optional>

#include "core/random.hpp"
#include "firelight/rules/achievements.hpp"
#include "firelight/rules/later_nights.hpp"
#include "firelight/rules/percept.hpp"

// The whole truth of a run. Only rules and records may see it; records/state_fields.cpp lists every field.
namespace firelight {

/// The night time at which each piece spoils, soonest first.
using SpoilTimes = FixedList<Ticks, kMostPieces>;

struct Stores {
    int pile = 0;
    int shed_logs = 0;
    SpoilTimes raw;
    SpoilTimes cooked;
    int cured = 0;
    int blood = 0;
    int salt = 0;
    int fur = 0;
    bool operator==(const Stores&) const = default;
};

struct Hearth {
    int level = kFireDead;
    Timer burn;
    bool went_out = false;  ///< F-FIRE-5
    int cooking = 0;
    Timer cook;
    Timer lean;
    Timer blaze;
    bool operator==(const Hearth&) const = default;
};

struct Body {
    double hunger = 0;
    double dread = 0;
    Ticks sickness = 0;
    Timer stoke_cooldown;
    Timer eat_cooldown;
    bool operator==(const Body&) const = default;
};

struct Trap {
    int uses = 0;
    bool salted = false;
    bool iron = false;
    bool operator==(const Trap&) const = default;
};

struct Trip {
    Errand errand = Errand::None;
    Timer timer;
    int logs_planned = 0;  ///< F-SHED-1
    int logs_moved = 0;
    Ticks stumbles_in = 0;  ///< F-TRIP-6; 0 for never.
    Ticks lost_in = 0;      ///< F-TRIP-7; 0 for never.
    bool operator==(const Trip&) const = default;
};

struct Hunter {
    bool near = false;
    bool has_howled = false;
    Ticks turns_in = 0;
    double grin = 0;
    Ticks grace = 0;      ///< F-HUNT-4
    bool ambush = false;  ///< F-HUNT-5
    bool carcass = false;
    bool operator==(const Hunter&) const = default;
};

struct Window {
    WindowPhase phase = WindowPhase::Idle;
    Timer timer;
    bool burned = false;
    bool glass_broken = false;
    int boards = 0;
    bool nails_held = false;  ///< On this visit (F-WIN-4).
    bool phantom = false;     ///< F-WAKE-4
    Ticks real_visit_in = 0;  ///< Her own timer, while a phantom stands in her place.
    bool operator==(const Window&) const = default;
};

enum class Nature : std::uint8_t { Real, Mimic, Ash, BloodKnocker, Phantom, Count };

/// Whoever is on the way to the door, or at it.
struct Caller {
    Nature nature = Nature::Real;
    Person voice = Person::Stranger;
    bool footsteps = true;
    int feet = 2;
    Approach approach = Approach::Unheard;
    bool unannounced = false;  ///< Came during a trip, and the player is not home yet (F-DOOR-7).
    Ticks knocks_in = 0;
    bool peeked = false;
    Flaw flaw = Flaw::None;  ///< Drawn as the slot is opened.
    bool operator==(const Caller&) const = default;
};

struct Door {
    Ticks next_caller = 0;
    std::optional<Caller> caller;
    PerEnum<Person, bool> let_in;
    int woodcutter_knocks = 0;
    bool trader_due = false;
    int salt_left = 0;  ///< The trader's stock on this visit.
    int bundles_left = 0;
    Timer lantern_fuel;
    bool operator==(const Door&) const = default;
};

// F-STR-1
enum class Standing : std::uint8_t { NotMet, Refused, Inside, Left, Dead, Taken, Count };

// F-STR-6
enum class Corpse : std::uint8_t { None, Fresh, Watched, Left, Count };

struct Stranger {
    Standing standing = Standing::NotMet;
    bool is_false = false;
    Timer walk;
    double hunger = 0;
    int pleas = 0;
    int strength = 0;
    int lessons = 0;
    Ticks speaks_in = 0;  ///< Until her next lesson; if she is false, her next demand.
    Ticks cautions_in = 0;
    int refusals = 0;
    Corpse corpse = Corpse::None;
    Timer rising;
    bool told_story = false;  ///< Tonight (F-STR-9).
    bool showed_strength = false;
    bool operator==(const Stranger&) const = default;
};

struct Dialogue {
    Talk talk = Talk::None;
    int line = 0;
    Ticks opened = 0;
    bool operator==(const Dialogue&) const = default;
};

/// No step passes: the run is over, or stands at a dawn.
[[nodiscard]] constexpr bool is_halt(Phase phase) { return phase >= Phase::Dawn && phase != Phase::Day; }

/// The whole hours in a time of night. It is never negative, and saying so makes the division cheaper.
[[nodiscard]] constexpr int hours_in(Ticks time) {
    return static_cast<int>(static_cast<std::uint32_t>(time) / std::uint32_t{kHourLength});
}

[[nodiscard]] constexpr int at_most_last_hour(int hour) {
    return hour < kHoursInNight ? hour : kHoursInNight - 1;
}

struct State {
    Difficulty difficulty = Difficulty::Normal;
    PerEnum<Challenge, bool> challenges;
    core::Random random;
    std::uint32_t whim = 0;

    Phase phase = Phase::Unlit;
    int night = 1;
    Ticks tick = 0;
    Ticks time = 0;
    Timer daybreak;

    Stores stores;
    Hearth hearth;
    Body body;
    PerEnum<Gear, bool> gear;
    int shed_built = 0;
    FixedList<Trap, kMostTraps> traps;
    Trip trip;
    Hunter hunter;
    Window window;
    Door door;
    Stranger stranger;
    Dialogue dialogue;
    LaterNights later;

    Recap recap;
    std::optional<Demise> demise;
    int score = 0;  ///< Banked at each dawn.
    std::optional<Ending> ending;
    Achievements earned;

    [[nodiscard]] bool outside() const { return trip.errand != Errand::None; }
    [[nodiscard]] bool talking() const { return dialogue.talk != Talk::None; }
    [[nodiscard]] bool over() const { return phase == Phase::Dead || phase == Phase::Ended; }
    [[nodiscard]] bool halted() const { return is_halt(phase); }

    [[nodiscard]] bool window_bare() const { return window.glass_broken && window.boards == 0; }

    /// F-TIME-2
    [[nodiscard]] int clock_hour() const { return at_most_last_hour(hours_in(time)); }

    /// F-TIME-3
    [[nodiscard]] int threat_hour() const {
        static constexpr std::array<int, kNightsInRun> kOffsets{0, 2, 2, 2, 3};
        return at_most_last_hour(hours_in(time) + kOffsets[static_cast<std::size_t>(night - 1)]);
    }

    /// F-TIME-3, F-CALM-1, F-MOON-2, F-MOON-5
    [[nodiscard]] Sky sky() const {
        if (night < kFirstBlizzard || phase == Phase::Day) return Sky::Clear;
        const int hour = hours_in(time);
        if (night < kNightsInRun)
            return night == kFirstGoblins && hour == kCalmHour ? Sky::Calm : Sky::Blizzard;
        if (hour == kBloodHour) return Sky::BloodHour;
        return hour == kSwarmHour ? Sky::Swarm : Sky::BloodMoon;
    }

    bool operator==(const State&) const = default;
};

}  // namespace firelight
