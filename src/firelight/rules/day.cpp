#include "firelight/rules/day.hpp"

#include <algorithm>
#include <utility>

#include "firelight/rules/dusk.hpp"
#include "firelight/rules/fire.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/stranger.hpp"
#include "firelight/rules/traps.hpp"
#include "firelight/rules/village.hpp"
#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

// F-DAY-2: by day no pile is left leaning.
void stack_logs(State& state, const Tuning& tuning, int logs, Events& events) {
    const int left = std::max(0, logs - room_for_logs(state, tuning));
    if (left > 0) events.add(EventKind::LogsLeft, left);
    gain_logs(state, tuning, logs - left, events);
}

void spoil(SpoilTimes& rack, EventKind kind, Events& events) {
    if (!rack.empty()) events.add(kind, rack.size());
    rack.clear();
}

void dwindle_shed(State& state, const Tuning& tuning, Events& events) {
    const double share = state.stores.shed_logs * difficulty_of(state, tuning).shed_loss;
    int lost = static_cast<int>(share);
    if (!reaches(lost, share)) ++lost;
    if (lost == 0) return;
    state.stores.shed_logs -= lost;
    events.add(EventKind::ShedDwindled, lost);
}

void hunt_by_day(State& state, const Tuning& tuning, Events& events) {
    const int pieces = roll(state, tuning.later.day.meat);
    gain_raw(state, tuning, pieces);
    events.add(EventKind::Hunted, pieces);
    if (!state.random.chance(tuning.later.day.hunt_blood)) return;
    ++state.stores.blood;
    events.add(EventKind::FoundBlood, 1);
}

bool chore_offered(const State& state, Chore chore) {
    const bool first = state.later.day.done[chore] == 0;
    switch (chore) {
        case Chore::CheckTraps: return first && !state.traps.empty();
        case Chore::FixWindow: return state.window.boards < kMostBoards;
        case Chore::Bury: return state.hunter.carcass;
        case Chore::Sit: return first && real_stranger_inside(state);
        case Chore::Sleep: return first;
        default: return true;
    }
}

// F-DAY-2
void do_chore(State& state, const Tuning& tuning, Chore chore, Events& events) {
    const DayTuning& numbers = tuning.later.day;
    state.later.day.hours_left -= numbers.hours[chore];
    ++state.later.day.done[chore];
    switch (chore) {
        case Chore::Chop: {
            const int logs =
                core::round_half_up(roll(state, numbers.logs) * difficulty_of(state, tuning).chop);
            events.add(EventKind::Chopped, logs);
            stack_logs(state, tuning, logs, events);
            break;
        }
        case Chore::Hunt: hunt_by_day(state, tuning, events); break;
        case Chore::CheckTraps:
            events.add(EventKind::TrapsChecked);
            for (int check = 0; check < 2; ++check) check_traps(state, tuning, events);
            break;
        case Chore::Scavenge: scavenge(state, tuning, events); break;
        case Chore::FixWindow:
            state.window.boards = kMostBoards;
            events.add(EventKind::WindowFixed);
            break;
        case Chore::Bury:
            state.hunter.carcass = false;
            events.add(EventKind::Buried);
            break;
        case Chore::Sit:
            state.stores.salt += numbers.her_salt;
            events.add(EventKind::SatWithHer, numbers.her_salt);
            break;
        default: state.later.sleeplessness.days_awake = 0; events.add(EventKind::Slept);
    }
}

// F-WAKE-1
void end_day(State& state, const Tuning& tuning, Events& events) {
    int& days_awake = state.later.sleeplessness.days_awake;
    const bool slept = state.later.day.done[Chore::Sleep] > 0;
    const bool spent = !slept && days_awake == kMostDaysAwake;
    if (!slept && !spent) ++days_awake;
    begin_night(state, tuning, events);
    if (spent) die(state, events, Death::Sleep);
}

}  // namespace

// F-DAY-1, F-DAY-2
void begin_day(State& state, const Tuning& tuning, Events& events) {
    ++state.night;
    state.phase = Phase::Day;
    state.time = 0;
    state.daybreak = {};
    state.body = {};
    state.recap = {};
    state.later.day = {.hours_left = kHoursInDay};
    state.later.cold = {.curtains_shut = state.later.cold.curtains_shut};
    events.add(EventKind::DayBegan, state.night);

    spoil(state.stores.raw, EventKind::RawSpoiled, events);
    spoil(state.stores.cooked, EventKind::CookedSpoiled, events);
    if (std::exchange(state.gear[Gear::Charm], false)) events.add(EventKind::CharmCrumbled);
    set_fire(state, tuning, kFireSmoldering);
    dwindle_shed(state, tuning, events);
    const int too_many = std::max(0, state.stores.pile - tuning.wood.pile_limit);
    state.stores.pile -= too_many;
    stack_logs(state, tuning, too_many, events);
}

// F-DAY-1, F-DAY-4
Refusal check_by_day(const State& state, const Tuning& tuning, Command command) {
    if (state.later.village.here) return check_in_village(state, tuning, command);
    const std::optional<Chore> chore = kChores.find(command);
    if (!chore) return offered_if(command == Command::BeginNight);
    if (!chore_offered(state, *chore)) return Refusal::NotOffered;
    return refuse_if(state.later.day.hours_left < tuning.later.day.hours[*chore], Refusal::NoHours);
}

void spend_day(State& state, const Tuning& tuning, Command command, Events& events) {
    if (const std::optional<Chore> chore = kChores.find(command)) {
        do_chore(state, tuning, *chore, events);
    } else if (command == Command::BeginNight) {
        end_day(state, tuning, events);
    } else {
        walk_village(state, command, events);
    }
}

}  // namespace firelight
