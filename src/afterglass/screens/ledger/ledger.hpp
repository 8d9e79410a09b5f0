#pragma once

#include "afterglass/screens/parts.hpp"

// The tabs of the Records. Each adds to the panel's leaf.
namespace afterglass::screens {

void write_book(Draft& draft, Leaf& leaf);
void write_log(Draft& draft, Leaf& leaf);
void write_days(Draft& draft, Leaf& leaf);
void write_playtest(Draft& draft, Leaf& leaf);

/// Which of so many sheets is open, from 0 for the newest. With more than one, the leaf gets the buttons that
/// turn them.
int open_sheet(Draft& draft, Leaf& leaf, std::string_view group, int sheets);

/// Empty where the app keeps none, as in a replay.
[[nodiscard]] const History& history_in(const Situation& now);
[[nodiscard]] const Shelf& shelf_in(const Situation& now);

/// For wherever a slowed keep is summed up.
[[nodiscard]] ui::Node slowed_mark(core::Slowed slowed);

}  // namespace afterglass::screens
