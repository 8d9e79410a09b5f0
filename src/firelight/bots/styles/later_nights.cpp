#include "firelight/bots/styles/later_nights.hpp"

#include "firelight/bots/wishes.hpp"

namespace firelight::styles {
namespace {

using enum Command;

// On night 5.
constexpr int kSlotAt = 20;
constexpr Ticks kAnswersUntil = 5 * kHourLength;
constexpr Ticks kLastTrip = core::to_ticks(352);
constexpr Ticks kShutsUp = core::to_ticks(360);

Command explore(const Percept& seen) {
    const VillageSeen& village = seen.day.village;
    if (village.place) return LeavePlace;
    for (const Place place : core::every<Place>()) {
        if (!village.known[place] && seen.can(kVisits[place])) return kVisits[place];
    }
    return LeaveVillage;
}

}  // namespace

Command plan_day(const Percept& seen, const Habits& habits) {
    if (seen.day.village.here) return explore(seen);
    for (int round = 1; round <= 2; ++round) {
        for (const Chore chore : habits.day) {
            if (seen.day.done[chore] < round && seen.can(kChores[chore])) return kChores[chore];
        }
    }
    return BeginNight;
}

std::optional<Command> keep_them_out(const Percept& seen) {
    if (seen.goblins.empty() && !is_bloody(seen.sky)) return std::nullopt;
    const bool shuts_up = is_bloody(seen.sky) && seen.time >= kShutsUp;
    return first_possible(seen, {{Swat},
                                 {BuildBoards, shuts_up},
                                 {BuildBeam, shuts_up},
                                 {PlankCabinet, shuts_up},
                                 {SaltBackLeft},
                                 {SaltBackRight},
                                 {SaltFrontLeft},
                                 {SaltFrontRight},
                                 {BuildSlot, seen.stores.pile >= kSlotAt && seen.time < kAnswersUntil}});
}

bool later_nights_allow_trip(const Percept& seen) {
    const bool third_would_kill = seen.goblins.size() == kMostGoblins - 1 && !seen.gear[Gear::DoorSalt];
    return !third_would_kill && (!is_bloody(seen.sky) || seen.time < kLastTrip);
}

// A blood knocker may still be there after 4, so from 3 on nobody is answered.
Command answer_under_blood_moon(const Percept& seen) {
    if (seen.time >= kAnswersUntil || seen.dialogue.who == Person::Stranger || !seen.can(Open))
        return KeepShut;
    if (seen.can(Peek)) return Peek;
    return seen.door.face == Face::Person && seen.door.flaw == Flaw::None ? Open : KeepShut;
}

}  // namespace firelight::styles
