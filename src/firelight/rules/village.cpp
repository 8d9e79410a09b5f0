#include "firelight/rules/village.hpp"

#include <algorithm>
#include <utility>

namespace firelight {

// F-DAY-2, F-DAY-3, F-VIL-1
void scavenge(State& state, const Tuning& tuning, Events& events) {
    const DayTuning& numbers = tuning.later.day;
    const int times = state.later.day.done[Chore::Scavenge];
    events.add(EventKind::Scavenged, times);

    const int salt = roll(state, times == 1 ? numbers.first_salt : numbers.later_salt);
    state.stores.salt += salt;
    events.add(EventKind::FoundSalt, salt);
    if (!state.gear[Gear::Nails] &&
        state.random.chance(times == 1 ? numbers.first_nails : numbers.later_nails)) {
        state.gear[Gear::Nails] = true;
        events.add(EventKind::FoundNails);
    }
    if (state.random.chance(numbers.village_blood)) {
        ++state.stores.blood;
        events.add(EventKind::FoundBlood, 1);
    }
    state.later.village.here = true;
    state.later.village.visits_left = numbers.visits;
}

// F-VIL-1, F-VIL-2
Refusal check_in_village(const State& state, const Tuning& tuning, Command command) {
    const Village& village = state.later.village;
    const std::optional<Place> place = kVisits.find(command);
    if (!place) {
        return offered_if(command == Command::LeaveVillage ||
                          (command == Command::LeavePlace && village.place));
    }
    if (village.place) return Refusal::NotOffered;
    if (village.known[*place]) return Refusal::None;
    if (*place == Place::Hall &&
        std::ranges::count(village.known.values, true) < tuning.later.day.hall_needs) {
        return Refusal::Barred;
    }
    return refuse_if(village.visits_left == 0, Refusal::NoHours);
}

void walk_village(State& state, Command command, Events& events) {
    Village& village = state.later.village;
    village.place = kVisits.find(command);
    if (village.place) {
        if (!std::exchange(village.known[*village.place], true)) --village.visits_left;
        events.add(EventKind::PlaceEntered, static_cast<int>(*village.place));
    } else if (command == Command::LeaveVillage) {
        village = {.known = village.known};
        events.add(EventKind::VillageLeft);
    }
}

}  // namespace firelight
