#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "afterglass/screens/parts.hpp"
#include "afterglass/screens/words/names.hpp"
#include "engine/ui/phrase.hpp"

// Small things that the bars and the panels of play share.
namespace afterglass::screens::play {

using Blanks = std::initializer_list<ui::Blank>;
using ui::fill;

/// `prose` of a phrase, with its blanks filled.
[[nodiscard]] ui::Node say(const Draft& draft, ui::Phrase phrase, Blanks blanks = {});
/// The same, small and dim.
[[nodiscard]] ui::Node aside(const Draft& draft, ui::Phrase phrase, Blanks blanks = {});

/// A term and its meaning, spelled out where a choice hangs on it.
[[nodiscard]] ui::Node defined(const Draft& draft, Term term);

[[nodiscard]] ui::Node box(std::string_view classes, std::string_view id = {});
/// A picture, and words beside it.
[[nodiscard]] ui::Node pictured(std::string_view picture, ui::Node words);
/// An icon and its figure. Screen readers are given the icon's name.
[[nodiscard]] ui::Node amount(std::string_view icon_name, std::string_view figure);
/// A button's price in a store.
[[nodiscard]] ui::Node priced(ui::Node button, std::string_view store, double price);
/// Makes a button one line of a roster: a face, a name, and how they are.
void as_chip(ui::Node& button, std::string_view face, std::string_view name, std::string_view state,
             bool ailing);
[[nodiscard]] ui::Node pips(int lit, int of);

/// "remember-8", "build-forge".
[[nodiscard]] std::string id_for(std::string_view stem, int number);
[[nodiscard]] std::string id_for(std::string_view stem, std::string_view name);

/// "+2", "-0.5", "0".
[[nodiscard]] std::string with_sign(double amount);
/// "21:40", a share of the way through the day or the night.
[[nodiscard]] std::string hour_of(double share, bool night);
/// The hour of one of tonight's ticks.
[[nodiscard]] std::string hour_tonight(const Percept& seen, Ticks tick);
/// Rounded up, so that 0 is never shown early.
[[nodiscard]] int whole_seconds(Ticks ticks);

/// The name of the twin that holds a spot.
[[nodiscard]] std::string_view twin_at(const Percept& seen, Spot spot);
/// "the ground floor", "floor 3".
[[nodiscard]] std::string floor_name(int level);

[[nodiscard]] Deed opening(Panel panel);

}  // namespace afterglass::screens::play
