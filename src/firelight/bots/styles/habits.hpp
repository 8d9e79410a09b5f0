#pragma once

#include <limits>
#include <span>

#include "core/random.hpp"
#include "firelight/rules/vocabulary.hpp"

// What tells one fixed style from another. docs/bots.md has the same table in words.
namespace firelight::styles {

/// A number of logs that no pile reaches.
inline constexpr int kNoPile = std::numeric_limits<int>::max();

struct DoorHabits {
    double opens = 0;              ///< The chance, while it knows no tell.
    bool heeds_footsteps = false;  ///< It also knows that there is only one stranger.
    double misreads = 0;           ///< The chance of getting the footsteps wrong.
    bool counts_feet = false;
};

struct HunterHabits {
    double watches_grin = 0;  ///< The share of trips on which it does.
    double runs_at_grin = kMeterFull;
    bool heeds_howls = false;  ///< It stays in while the hunter is near.
    core::Span runs_after;     ///< Seconds after a howl.
};

/// How it meets the woman's pull, or the hatch's lift.
struct Reflex {
    double chance = 1;
    core::Span after;  ///< The share of the pull or lift that it lets pass.
};

struct BoardHabits {
    int at = kNoPile;
    Ticks from = 0;
    bool as_she_climbs = false;  ///< Then as soon as it can pay.
    bool gathers_for = false;
};

struct FoodHabits {
    int cooks_at = 1;  ///< Raw pieces.
    double eats_cooked_at = 0;
    double eats_raw_at = 0;
};

/// Besides these, every style sets one trap when it is famished.
struct TrapHabits {
    int at_once = 0;
    int for_lantern = 0;     ///< While it lacks the blood for one.
    int third_at = kNoPile;  ///< Once the window is boarded.
    int keeps_logs = 0;      ///< For the fire and the window, whatever traps it lacks.
};

struct TripHabits {
    int under_logs = 0;
    int under_logs_with_shed = 0;  ///< Pile and shed together.
    int under_meat = 0;            ///< With a trap set.
    /// Famished is hungrier than this with no food, and is a reason to go out.
    double famished_over = kMeterFull;
};

/// A style that idles has other reasons for a trip from some hour on, and leaves the shed alone.
struct Idling {
    int from_hour = kHoursInNight;
    TripHabits trips;
};

struct StrangerHabits {
    double feeds = 1;  ///< The chance at each plea.
    int from_plea = 1;
    bool feeds_raw = false;
    bool dismisses_false = false;
    double drags_body = 1;  ///< The chance.
};

/// The logs on the pile at which it builds each.
struct BuildHabits {
    int lantern_at = kNoPile;
    int beam_at = kNoPile;
    int rack_at = kNoPile;
    int shed_at = kNoPile;
};

struct Habits {
    DoorHabits door;
    HunterHabits hunter;
    Reflex burn;
    BoardHabits boards;
    Reflex slam;
    int stokes_high_over = kNoPile;  ///< With more logs than this it stokes a burning fire too.
    FoodHabits food;
    TrapHabits traps;
    TripHabits trips;
    Idling idling;
    bool gathers_for_lantern = false;
    double goes_out_to_cold = 0;
    StrangerHabits stranger;
    BuildHabits builds;
    bool salts_doorway = false;
    /// It trades, salts the sill, cures, douses, sews a coat, stays in for window and hatch, and
    /// knows the goblins and the blood moon.
    bool seasoned = false;
    bool learns = false;
    std::span<const Chore> day;  ///< Gone through twice.
};

[[nodiscard]] Habits beginner();
/// As it is before the first lesson.
[[nodiscard]] Habits learner();
[[nodiscard]] Habits strong();
[[nodiscard]] Habits skilled();
[[nodiscard]] Habits hoarder();

/// F-STR-8: what the learner takes from a lesson, 1 to 4.
void learn(Habits& habits, int lesson);

}  // namespace firelight::styles
