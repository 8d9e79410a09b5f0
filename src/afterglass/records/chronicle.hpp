#pragma once

#include <span>
#include <string>
#include <string_view>

#include "afterglass/rules/history.hpp"
#include "afterglass/rules/rules.hpp"

// Keeps a `History` up to date.
namespace afterglass {

/// `begin_keep` tells nothing, so a log opens with this.
inline constexpr Event kFirstEvent{EventKind::DayBegan};

/// Takes in what one tick or one command has told, given the state that it left.
void write_log(History& history, const State& state, const Tuning& tuning, std::span<const Event> events);

/// Whether the tick that left this state closed a day, whose figures are then `annals.today`.
[[nodiscard]] constexpr bool has_closed_a_day(const Keep& keep) { return keep.waits() && !keep.at_dusk(); }

/// After a tick that `has_closed_a_day`: adds its figures and, if it was the season's last, the summary.
void close_day(History& history, const State& state);
void close_season(History& history, const State& state);

/// A-TEST-1: its first `kMostNoteCharacters`, less control characters and whatever is not UTF-8.
[[nodiscard]] std::string fit_note(std::string_view note);

}  // namespace afterglass
