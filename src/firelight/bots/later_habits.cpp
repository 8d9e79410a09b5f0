#include "firelight/bots/later_habits.hpp"

namespace firelight {
namespace {

using enum Command;

// Its own cold, as it would be on coming home.
constexpr double kBearsCold = 68;
constexpr double kBearsColdForWood = 86;
constexpr int kShortOfWoodUnder = 12;

constexpr int kBeamAt = 10;
constexpr int kRackAt = 20;

// On night 5.
constexpr Ticks kAnswersUntil = 5 * kHourLength;
constexpr Ticks kLastTrip = core::to_ticks(352);
constexpr Ticks kShutsUp = core::to_ticks(360);

bool shut_up(const Percept& seen) { return is_bloody(seen.sky) && seen.time >= kShutsUp; }

// What a player learns from a trip or two in the blizzard.
double cold_after_trip(const Percept& seen) {
    constexpr double kBareTrip = 58;
    if (!is_wintry(seen.sky)) return 0;
    const auto worn = [&](Gear piece, double warmth) { return seen.gear[piece] ? warmth : 0; };
    const double bare = 1 - worn(Gear::Coat, 0.35) - worn(Gear::Trousers, 0.2) - worn(Gear::Hat, 0.2);
    return seen.body.cold + (kBareTrip * bare * (seen.gear[Gear::Snowshoes] ? 0.7 : 1));
}

Command explore(const Percept& seen) {
    const VillageSeen& village = seen.day.village;
    if (village.place) return LeavePlace;
    for (const Place place : core::every<Place>()) {
        if (!village.known[place] && seen.can(kVisits[place])) return kVisits[place];
    }
    return LeaveVillage;
}

}  // namespace

Command plan_day(const Percept& seen) {
    if (seen.day.village.here) return explore(seen);
    for (int round = 1; round <= 2; ++round) {
        for (const Chore chore : {Chore::Sit, Chore::Sleep, Chore::FixWindow, Chore::Scavenge, Chore::Chop,
                                  Chore::CheckTraps, Chore::Hunt}) {
            if (seen.day.done[chore] < round && seen.can(kChores[chore])) return kChores[chore];
        }
    }
    return BeginNight;
}

std::optional<Command> defend(const Percept& seen) {
    if (seen.night == 1) return std::nullopt;
    return first_possible(seen, {{Swat},
                                 {BuildBeam, shut_up(seen)},
                                 {PlankCabinet, shut_up(seen)},
                                 {SaltBackLeft},
                                 {SaltBackRight},
                                 {SaltFrontLeft},
                                 {SaltFrontRight}});
}

std::optional<Command> fit_out(const Percept& seen) {
    if (seen.night == 1) return std::nullopt;
    const int pile = seen.stores.pile;
    return first_possible(seen, {{BuildBeam, pile >= kBeamAt},
                                 {SewCoat},
                                 {SewTrousers, seen.gear[Gear::Coat]},
                                 {SewHat, seen.gear[Gear::Trousers]},
                                 {SaltCabinet},
                                 {BuildDryingRack, pile >= kRackAt && is_wintry(seen.sky)},
                                 {BuildSlot, pile >= kRackAt && seen.time < kAnswersUntil}});
}

bool weather_allows_trip(const Percept& seen) {
    if (seen.night == 1) return true;
    const bool third_would_kill = seen.goblins.size() == kMostGoblins - 1 && !seen.gear[Gear::DoorSalt];
    const double bears = seen.stores.pile < kShortOfWoodUnder ? kBearsColdForWood : kBearsCold;
    return cold_after_trip(seen) <= bears && seen.hatch.phase <= HatchPhase::Idle && !third_would_kill &&
           (!is_bloody(seen.sky) || seen.time < kLastTrip);
}

// A blood knocker may still be there after 4, so from 3 on nobody is answered.
Command answer_under_blood_moon(const Percept& seen) {
    if (seen.time >= kAnswersUntil || seen.dialogue.who == Person::Stranger || !seen.can(Open))
        return KeepShut;
    if (seen.can(Peek)) return Peek;
    return seen.door.face == Face::Person && seen.door.flaw == Flaw::None ? Open : KeepShut;
}

}  // namespace firelight
