#pragma once

#include <vector>

#include "afterglass/screens/parts.hpp"

// What `build` shows of a replay in place of the controls of play. Each needs `now.watched`.
namespace afterglass::screens::viewer {

/// For the top bar.
[[nodiscard]] ui::Node leave_button(Draft& draft);
/// In place of the bottom bar.
[[nodiscard]] ui::Node deck(Draft& draft);
/// Seasons, days and nights, with the marks over them.
[[nodiscard]] ui::Node timeline(Draft& draft);
/// Over the picture: the mark at hand, what the player has just done, and where the replay diverges.
[[nodiscard]] std::vector<ui::Node> commentary(const Draft& draft);
/// In place of the Menu's Saves.
void write_no_saves(Draft& draft, Leaf& leaf);

/// Where in the Tain the player has just given an order.
[[nodiscard]] core::FixedList<Spot, 8> ordered_spots(const Situation& now);

}  // namespace afterglass::screens::viewer
