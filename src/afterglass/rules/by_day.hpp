#pragma once

#include "afterglass/rules/turn.hpp"

// The rules of the living, by the file that holds them.
namespace afterglass {

// day.cpp

void begin_day(const Turn& turn);
void step_day(const Turn& turn);
/// A-YEAR-4. Answers whether the keep is lost.
bool end_if_lost(const Turn& turn);
void write_up_day(State& state);

// work.cpp

using Powers = core::PerEnum<Job, double>;
using Whereabouts = std::array<int, kMostLiving>;

[[nodiscard]] int holders_of(const State& state, Job job);
[[nodiscard]] int places_for(const State& state, const Tuning& tuning, Job job);
[[nodiscard]] bool is_twinned(const State& state, const Tuning& tuning, const Person& person);
[[nodiscard]] bool is_twinned(const State& state, const Tuning& tuning, const Shade& shade);
/// What twinning multiplies by just now.
[[nodiscard]] double twinning(const State& state, const Tuning& tuning);
[[nodiscard]] double power_of(const State& state, const Tuning& tuning, const Person& person, bool whispered);
/// The power at work in each job.
[[nodiscard]] Powers crew_powers(const State& state, const Tuning& tuning);
void produce(const Turn& turn, const Powers& powers);
/// The room that each of the roster is in, or `kNone` for the Yard.
[[nodiscard]] Whereabouts whereabouts(const State& state, const Tuning& tuning);
void build(const Turn& turn, RoomKind kind);

// help.cpp

[[nodiscard]] core::PerEnum<Job, bool> whispered_jobs(const State& state, const Tuning& tuning);
[[nodiscard]] int steppers_in(const State& state, const Tuning& tuning, Job job);
[[nodiscard]] double help_cost(const Tuning& tuning, const Shade& shade);
void note_help(const Turn& turn);
void pay_for_help(const Turn& turn);

// newcomers.cpp

/// Of `count` names that begin at `first`, the next from the one drawn that nobody has borne; once those run
/// out, that nobody here bears.
[[nodiscard]] int unused_name(const State& state, int first, int count, int drawn);
void welcome_newcomer(const Turn& turn);

// food.cpp

void eat(const Turn& turn);

// sickness.cpp

[[nodiscard]] int beds_in(const Keep& keep, const Tuning& tuning);
[[nodiscard]] bool is_crowded(const State& state, const Tuning& tuning);
void draw_sickness_and_age(const Turn& turn);
void heal(const Turn& turn, const Powers& powers);
void run_timers(const Turn& turn);
void sicken_and_age(const Turn& turn);

// raids.cpp

/// Of guards and smiths alone.
[[nodiscard]] double standing_defense(const Tuning& tuning, const Powers& powers);
[[nodiscard]] double defense_of(const Keep& keep, const Tuning& tuning, const Powers& powers);
void draw_raid(const Turn& turn);
void run_raid(const Turn& turn);

// fire.cpp

using Helpers = core::FixedList<Id, kMostLiving>;

[[nodiscard]] Helpers yard_hands(const State& state, int room);
[[nodiscard]] Helpers bell_hands(const State& state, const Tuning& tuning);
void send_to_fire(const Turn& turn, const Helpers& helpers, int room, EventKind call);
void draw_fire(const Turn& turn);
void start_fire(const Turn& turn);
void burn_rooms(const Turn& turn);
void scorch_rooms(const Turn& turn);

// church.cpp

void announce_inspection(const Turn& turn);
void inspect(const Turn& turn);

// eclipse.cpp

void run_eclipse(const Turn& turn);
void end_eclipse(const Turn& turn);

}  // namespace afterglass
