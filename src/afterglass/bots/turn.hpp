#pragma once

#include <algorithm>

#include "afterglass/bots/autopilot.hpp"

// What the autopilot's own sources share.
namespace afterglass::bots {

/// One moment of acting. `seen` changes with each command. Its lists stay in place, and only a crossing, a
/// broken mirror or the rite takes anyone out of them.
struct Turn {
    Autopilot& pilot;
    Seat& seat;
    const Tuning& tuning;
    const Percept& seen = seat.seen();
    const PlanSpec& plan = kPlans[pilot.plan];

    [[nodiscard]] bool allows(const Command& command) const { return seen.check(command) == Refusal::None; }

    /// Unless it would be refused. Answers whether it was sent.
    // NOLINTNEXTLINE(modernize-use-nodiscard): most callers only try.
    bool send(const Command& command) const {
        if (!allows(command)) return false;
        seat.send(command);
        return true;
    }

    [[nodiscard]] bool plays(Variant variant) const { return pilot.variants[variant]; }

    /// As far as it reads traits.
    [[nodiscard]] Trait trait_of(const Life& life) const {
        return plays(Variant::Blind) ? Trait::None : tuning.acting(life.trait);
    }
    [[nodiscard]] bool is(const Shade& shade, DeadTrait trait) const {
        return in_death(trait_of(shade)) == trait;
    }

    [[nodiscard]] bool raid_on(int day) const {
        return day >= 1 && day <= kDaysInSeason && tuning.raid.base[day - 1] > 0;
    }
    [[nodiscard]] bool anyone_sick() const { return std::ranges::any_of(seen.living, &Person::sick); }
    [[nodiscard]] Spot line(int side) const { return line_spot(seen.floors, side); }
};

/// Of the items that are `fit`, the first with the highest `merit`; or null.
template <class List, class Fit, class Merit>
[[nodiscard]] const auto* best_of(const List& list, Fit fit, Merit merit) {
    decltype(list.begin()) best = nullptr;
    for (const auto& item : list) {
        if (fit(item) && (best == nullptr || merit(*best) < merit(item))) best = &item;
    }
    return best;
}

// jobs.cpp
void assign_jobs(const Turn& turn);

// day.cpp
/// `RoomKind::BareHall` when the building is done.
[[nodiscard]] RoomKind next_to_build(const Turn& turn);
void make_room_for_the_dead(const Turn& turn);
void run_the_day(const Turn& turn);

// help.cpp
void call_on_the_dead(const Turn& turn);

// dusk.cpp
/// How well a shade would hold the line.
[[nodiscard]] double prowess_of(const Turn& turn, const Shade& shade);
/// Where a second shade stands by a line spot.
[[nodiscard]] Spot second_place(const Turn& turn, int side);
/// For a post off the line. Fractions count, so this may still spend the last whole one.
[[nodiscard]] bool has_candle_to_spare(const Percept& seen);
void choose_funerals(const Turn& turn);
void set_the_night(const Turn& turn);

// night.cpp
void tend_the_night(const Turn& turn);

// rite.cpp
void hold_rite(const Turn& turn);

}  // namespace afterglass::bots
