#include "firelight/bots/styles/habits.hpp"

#include <array>

namespace firelight::styles {
namespace {

using enum Chore;

constexpr std::array kBeginnersDay{Chop, Hunt, Sleep};
constexpr std::array kLearnersDay{Sleep, FixWindow, Chop, Hunt, CheckTraps};
constexpr std::array kStrongDay{Sit, Sleep, FixWindow, Scavenge, Chop, CheckTraps, Hunt};
constexpr std::array kHoardersDay{Sleep, Chop, FixWindow, CheckTraps};

}  // namespace

Habits beginner() {
    return {.door = {.opens = 0.7},
            .hunter = {.watches_grin = 0.5, .runs_at_grin = 60},
            .burn = {.chance = 0.5},
            .boards = {.at = 14},
            .slam = {.chance = 0.5},
            .food = {.cooks_at = 2, .eats_cooked_at = 75, .eats_raw_at = 75},
            .trips = {.under_logs = 4, .under_logs_with_shed = 4, .famished_over = 50},
            .goes_out_to_cold = 85,
            .stranger = {.feeds = 0.6, .feeds_raw = true, .drags_body = 0.5},
            .day = kBeginnersDay};
}

Habits learner() {
    Habits habits = beginner();
    habits.hunter = {.watches_grin = 1, .runs_at_grin = 45};
    habits.slam = {.after = {.low = 0.3, .high = 0.3}};
    habits.food = {.eats_cooked_at = 70, .eats_raw_at = 88};
    habits.goes_out_to_cold = 35;
    habits.stranger = {.feeds_raw = true};
    habits.salts_doorway = true;
    habits.learns = true;
    habits.day = kLearnersDay;
    return habits;
}

void learn(Habits& habits, int lesson) {
    switch (lesson) {
        case 1: habits.door.heeds_footsteps = true; break;
        case 2:
            habits.burn.chance = 1;
            habits.boards = {.at = 9, .gathers_for = true};  // Their price, and a log to burn her with.
            break;
        case 3: habits.hunter.heeds_howls = true; break;
        default:
            habits.door.counts_feet = true;
            habits.traps.for_lantern = 2;
            habits.gathers_for_lantern = true;
            habits.builds.lantern_at = 10;
    }
}

Habits strong() {
    constexpr Reflex kPrompt{.after = {.low = 0.1, .high = 0.45}};
    return {.door = {.heeds_footsteps = true, .misreads = 0.05, .counts_feet = true},
            .hunter = {.heeds_howls = true, .runs_after = {.low = 0.5, .high = 2}},
            .burn = kPrompt,
            .boards = {.at = 9, .from = core::to_ticks(50), .as_she_climbs = true},
            .slam = kPrompt,
            .stokes_high_over = 12,
            .food = {.eats_cooked_at = 60, .eats_raw_at = 88},
            .traps = {.at_once = 2, .third_at = 12, .keeps_logs = 3},
            .trips = {.under_logs = 16, .under_logs_with_shed = 40, .under_meat = 2},
            .goes_out_to_cold = 15,
            .stranger = {.from_plea = kPleas, .dismisses_false = true},
            .builds = {.lantern_at = 10, .beam_at = 10, .rack_at = 20, .shed_at = 25},
            .salts_doorway = true,
            .seasoned = true,
            .day = kStrongDay};
}

// B-STYLE-1
Habits skilled() {
    Habits habits = strong();
    habits.door.misreads = 0;
    habits.hunter.runs_after = {};
    habits.burn = {};
    habits.slam = {};
    return habits;
}

// B-STYLE-2
Habits hoarder() {
    constexpr int kMidnight = 2;
    Habits habits = strong();
    habits.traps.at_once = kMostTraps;
    // Up to 25: the largest load still fits on a pile of 20.
    habits.trips = {.under_logs = 21, .under_logs_with_shed = 25};
    habits.idling = {.from_hour = kMidnight,
                     .trips = {.under_logs = 6, .under_logs_with_shed = 6, .famished_over = 40}};
    habits.day = kHoardersDay;
    return habits;
}

}  // namespace firelight::styles
