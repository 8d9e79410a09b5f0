#pragma once

#include <optional>

#include "afterglass/screens/parts.hpp"

// What `build` and `notice` take from guide/, ledger/ and menu/.
namespace afterglass::screens {

/// The title screen, while `desk.at_title`.
[[nodiscard]] ui::Node intro(Draft& draft);

/// It is shown over the picture, in the corner that the bars and the drawer leave free.
[[nodiscard]] std::optional<ui::Node> guide_card(Draft& draft);
/// Marks the controls that the card speaks of, in the finished tree.
void point_out(const Situation& now, const Desk& desk, ui::Node& tree);
/// While it does, the card's own button is the way on.
[[nodiscard]] bool card_stops_the_clock(const Situation& now, const Desk& desk);
/// The spots on which the card asks for the tool in hand to be used.
[[nodiscard]] core::FixedList<Spot, 8> targets_of_card(const Situation& now, const Desk& desk);
/// For each percept.
void guide_notices(const Situation& now, Desk& desk, Steward& steward);

/// At a season's end, and when the keep has fallen. The bottom bar has `next-season`.
[[nodiscard]] Leaf season_panel(Draft& draft);
[[nodiscard]] Leaf records_panel(Draft& draft);
[[nodiscard]] Leaf menu_panel(Draft& draft);

}  // namespace afterglass::screens
