#pragma once

#include "afterglass/rules/folk.hpp"
#include "afterglass/rules/keep.hpp"
#include "core/per_enum.hpp"

// What a keep writes down. No rule depends on it, but for choosing a name that is new.
namespace afterglass {

/// One of the dead, in the Book of the Dead (A-BOOK-2).
struct Page : Life {
    Death death{};
    int died_season = 0;  ///< 0 for the shades that a keep begins with.
    int died_day = 0;
    ShadeKind kind{};  ///< What they woke as, or would have.
    bool guided = false;
    bool woke = false;
    bool overflowed = false;  ///< Woke Restless instead, for want of a mirror.
    bool bound = false;
    bool turned_wraith = false;
    bool named = false;
    int nights = 0;  ///< Served.
    int kills = 0;
    int days_helped = 0;
    core::PerEnum<RoomKind, std::uint16_t> nights_in{};
    Ending ending = Ending::None;
    int ended_season = 0;
    int ended_day = 0;
    bool operator==(const Page&) const = default;
};

/// A day and its night. The counts and stores are as the night ended, or as the keep fell.
struct DayFigures {
    int day = 0;
    int living = 0;
    int shades = 0;  ///< Housed.
    int dread = 0;
    int deaths = 0;  ///< Of the keep's own.
    int slain = 0;
    int cracks = 0;
    Raid raid{};
    Verdict verdict = Verdict::None;
    Stores stores{};
    bool operator==(const DayFigures&) const = default;
};

/// For the summary and the recap card (A-CARD-1).
struct SeasonFigures {
    int days_held = 0;
    int deaths = 0;
    int raids = 0;
    int raids_held = 0;
    int fires = 0;  ///< Not counting where one spread.
    int nightmares = 0;
    core::PerEnum<Verdict, int> verdicts{};
    HollowOutcome hollow = HollowOutcome::None;
    bool operator==(const SeasonFigures&) const = default;
};

struct Annals {
    /// In order of death. A full book loses its oldest finished page, which is then only counted.
    core::FixedList<Page, 256> book{};
    int forgotten_at_rest = 0;
    int forgotten_lost = 0;

    DayFigures today{};
    core::FixedList<DayFigures, kDaysInSeason> days{};  ///< This season's finished days.
    SeasonFigures season{};
    bool operator==(const Annals&) const = default;
};

}  // namespace afterglass
