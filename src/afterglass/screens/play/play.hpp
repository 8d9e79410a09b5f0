#pragma once

#include <optional>

#include "afterglass/screens/parts.hpp"

// The bars and panels that a keep is played by.
namespace afterglass::screens::play {

[[nodiscard]] ui::Node top_bar(Draft& draft);
/// `drawn`: a panel is open.
[[nodiscard]] ui::Node bottom_bar(Draft& draft, bool drawn);
/// Its parts, which a replay has too. `escapes`: Esc opens the Menu.
[[nodiscard]] ui::Node panel_buttons(Draft& draft, bool escapes);
[[nodiscard]] ui::Node flip_button(Draft& draft);
/// A-UI-5: the keys that no button shows.
void add_shortcuts(Draft& draft);

/// `#view`, which the camera fits itself to.
[[nodiscard]] ui::Node room_labels(const Draft& draft);
/// The guide's card, what cannot wait, a hint and the zoom buttons.
[[nodiscard]] ui::Node overlay(Draft& draft, std::optional<ui::Node> guide);
/// At the edge of the picture, for each side from which something is heard.
[[nodiscard]] ui::Node captions(const Situation& now);
[[nodiscard]] ui::Node alerts(const Draft& draft);

[[nodiscard]] Leaf day_panel(Draft& draft);
[[nodiscard]] Leaf build_panel(Draft& draft);
[[nodiscard]] Leaf crossing_panel(Draft& draft);
/// At dusk and at night.
[[nodiscard]] Leaf tain_panel(Draft& draft);
[[nodiscard]] Leaf rite_panel(Draft& draft);
[[nodiscard]] Leaf people_panel(Draft& draft);

/// What is one tap away, the most pressing first. Ids begin with `prefix`, as a panel repeats these cards.
[[nodiscard]] std::vector<ui::Node> dangers(Draft& draft, std::string_view prefix);

inline constexpr std::string_view kPeopleTabs = "people";

// The Tain's panel, which the Day panel borrows in an eclipse.
inline constexpr std::string_view kTainTabs = "tain";
[[nodiscard]] std::vector<ui::Node> black_mirror(Draft& draft, const Preview& preview);
/// The worst that the black mirror shows, in a line.
[[nodiscard]] ui::Node mirror_verdict(const Draft& draft, const Preview& preview);
/// A line on how the season changes a day's work, if it does.
void add_seasons_work(const Draft& draft, ui::Node& node);
[[nodiscard]] std::vector<ui::Node> night_watch(Draft& draft);
/// A line for each Maw, and for the Hollow: what it is at.
[[nodiscard]] std::vector<ui::Node> beasts_at_large(const Draft& draft);
/// Every tap on the Tain as a button, for the keyboard and for screen readers.
[[nodiscard]] std::vector<ui::Node> orders_by_list(Draft& draft, Tool tool);

/// The day of the next inspection that is known of, or 0.
[[nodiscard]] int next_inspection(const Percept& seen, const Tuning& tuning);

[[nodiscard]] ui::Node mirrors_section(Draft& draft);
[[nodiscard]] ui::Node break_button(Draft& draft, std::string_view id, const SeenMirror& mirror);

/// A card that begins with a shade's face, kind, trait and memory.
[[nodiscard]] ui::Node shade_card(const Draft& draft, const SeenShade& shade);
/// A-HELP: its choices, and what they cost.
[[nodiscard]] std::vector<ui::Node> day_help(Draft& draft, const SeenShade& shade);
/// Adds what their trait does in death, and who among the living grieves for them.
void add_legacy(const Draft& draft, ui::Node& card, const Life& dead, bool laid_to_rest);

}  // namespace afterglass::screens::play
