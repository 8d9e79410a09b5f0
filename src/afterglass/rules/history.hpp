#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "afterglass/rules/percept.hpp"
#include "core/slowed.hpp"

// What a keep's records hold beyond its `State`, as plain data that the screens may show. No rule reads it.
namespace afterglass {

/// A-CLK-3: when something happened. Moments sort in the order of play.
struct Moment {
    int season = 1;
    int day = 1;
    Phase phase = Phase::Day;
    Ticks tick = 0;
    auto operator<=>(const Moment&) const = default;
};

[[nodiscard]] constexpr Moment moment_in(const Calendar& calendar) {
    return {calendar.season, calendar.day, calendar.phase, calendar.tick};
}

/// Whether the keep has fallen, and by night. In an eclipse it falls by day.
[[nodiscard]] constexpr bool fell_at_night(const Calendar& now) {
    return now.phase == Phase::Over && now.dark_tick > 0 && now.dark_tick == now.tick;
}

/// An event, with all that it takes to word it once everyone in it is gone. Fields that it has no use for
/// keep their defaults.
struct LogEntry {
    Moment when{};   ///< After the tick or the command.
    int minute = 0;  ///< Of the clock, from midnight (A-CLK-2).
    Event event{};   ///< Its amount is rounded to hundredths, and its place to whole steps.

    // The person or shade in it: its `who`, or else the shade that is sensed or gripped.
    int name = 0;
    Job job = Job::None;
    Bond bond = Bond::None;
    int partner_name = 0;  ///< Where there is a bond.

    UnlitKind unlit = UnlitKind::Creeper;  ///< Of a `who` that is one of the Unlit.
    RoomKind room = RoomKind::BareHall;    ///< The room that it names, or else the one at its place.
    bool operator==(const LogEntry&) const = default;
};

/// Whether the log keeps it. It leaves out the player's small moves and the night's small fry.
[[nodiscard]] bool is_logged(const Event& event);

/// For any event among `seen.events`.
[[nodiscard]] LogEntry entry_for(const Event& event, const Percept& seen);

struct DayRecord : DayFigures {
    int season = 1;
    bool operator==(const DayRecord&) const = default;
};

/// A-TEST-1: would the player play another season?
enum class Answer : std::uint8_t { Unanswered, Yes, No, Count };

/// A season that has ended, or in which the keep fell.
struct SeasonSummary : SeasonFigures {
    int season = 1;
    Loss loss = Loss::None;
    int living = 0;
    int shades = 0;  ///< Housed.
    Answer answer = Answer::Unanswered;
    std::string note{};  ///< The player's own text, in UTF-8.
    bool operator==(const SeasonSummary&) const = default;
};

inline constexpr int kMostLogEntries = 800;
inline constexpr int kMostPastSeasons = 40;
inline constexpr int kMostPastDays = kMostPastSeasons * kDaysInSeason;
inline constexpr int kMostNoteCharacters = 2000;

/// Each list has its oldest first, and loses it when full.
struct History {
    std::string daily{};                   ///< YYYY-MM-DD for a today's keep (A-DAILY-1), or else empty.
    std::vector<SeasonSummary> seasons{};  ///< At *end* and *over*, the last is this season's.
    std::vector<DayRecord> days{};         ///< The finished days of every season, this one too.
    std::vector<LogEntry> log{};
    std::optional<core::Slowed> slowed{};  ///< Of the whole keep, in whichever season.
    bool operator==(const History&) const = default;
};

/// A-SAVE-1: what the list of saves shows of one.
struct SlotSummary {
    Moment when{};
    Season season{};
    int year = 1;
    int rooms = 0;  ///< Not counting a bare hall.
    int living = 0;
    int shades = 0;        ///< The Restless and Wraiths too.
    double played_at = 0;  ///< Unix milliseconds.
    std::string daily{};
    std::optional<core::Slowed> slowed{};
    bool operator==(const SlotSummary&) const = default;
};

}  // namespace afterglass
