#pragma once

#include <optional>
#include <string>
#include <vector>

#include "afterglass/screens/desk.hpp"
#include "afterglass/screens/preferences.hpp"
#include "afterglass/screens/situation.hpp"

// A-GUIDE-2: when each card is due, when it has been acted on, and what it points to.
namespace afterglass::screens {

using Spots = core::FixedList<Spot, 8>;

[[nodiscard]] bool pauses(Lesson lesson);
/// It breaks in on the player, and points to something that an open panel would hide.
[[nodiscard]] bool needs_the_picture(Lesson lesson);
[[nodiscard]] bool is_due(Lesson lesson, const Percept& seen, const Tuning& tuning);
[[nodiscard]] bool is_acted_on(Lesson lesson, const Percept& seen);

/// The card to show, of those that `learnt` has not had.
[[nodiscard]] std::optional<Lesson> next_lesson(const Situation& now, const Preferences& learnt);

[[nodiscard]] Spots spots_of(Lesson lesson, const Percept& seen);
/// The tool that the card asks to have used on its spots, if any.
[[nodiscard]] std::optional<Tool> tool_for_spots(Lesson lesson);
/// The ids of its controls, the innermost first: the first that is on the screen is marked. One that ends in
/// a hyphen stands for all that begin so.
[[nodiscard]] std::vector<std::string> controls_of(Lesson lesson, const Percept& seen, const Tuning& tuning);

/// The words that the card marks, does not explain, and the player has not met.
[[nodiscard]] std::vector<Term> unexplained_in(Lesson lesson, const Preferences& learnt);
/// The card is done with, and its words have been met.
void strike_off(Lesson lesson, Preferences& learnt);

// A candle or a shade counts as on the line within a few steps of its spot.
[[nodiscard]] bool line_is_lit(const Percept& seen, int side);
[[nodiscard]] bool line_is_manned(const Percept& seen, int side);

}  // namespace afterglass::screens
