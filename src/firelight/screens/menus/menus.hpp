#pragma once

#include "core/names.hpp"
#include "firelight/screens/menus/lobby.hpp"
#include "firelight/screens/menus/picks.hpp"
#include "firelight/screens/parts.hpp"

// The parts of the menus, by the file that makes each.
namespace firelight::screens {

// pages.cpp
[[nodiscard]] Node title(const Situation& now, const Lobby& lobby);
[[nodiscard]] Node page(const Situation& now, const Lobby& lobby);
[[nodiscard]] Node pick(Picked picked, Phrase label);
[[nodiscard]] Node sheet(std::string_view id, Phrase heading);
[[nodiscard]] Node back(Phrase label);
/// A panel of one class.
[[nodiscard]] Node group(std::string_view css);
/// A span of one class.
[[nodiscard]] Node note(std::string_view css, std::string_view words);
/// A button whose face the style sheet draws.
[[nodiscard]] Node glyph(Pick which, Phrase label, std::string_view key);
/// A whole number of hundredths, as "1.15".
[[nodiscard]] std::string hundredths(int count);

// new_run.cpp
[[nodiscard]] Node new_run(const Lobby& lobby);

// achievements.cpp
[[nodiscard]] Node achievements(const Situation& now, const Lobby& lobby);
[[nodiscard]] Node toast(const Lobby& lobby);

// lab.cpp
[[nodiscard]] Node lab(const Situation& now, const LabShown& shown);

// replays.cpp
[[nodiscard]] Node replays(const ReplaysShown& shown);
[[nodiscard]] Node complaint(const ReplaysShown& shown);
[[nodiscard]] Node exported(const ReplaysShown& shown);
/// As "hard, no axe".
[[nodiscard]] std::string terms_of(Difficulty difficulty, const Challenges& challenges);
/// The same, and whether it was slowed.
[[nodiscard]] std::string terms_of(const Billing& run);

// viewer.cpp
/// Puts the viewer's controls around a screen of a run, and takes the life out of that screen's own.
[[nodiscard]] Node viewer(const Situation& now, const ViewerShown& shown, Node screen);

// missed.cpp
[[nodiscard]] Node missed(const Situation& now, const MissedShown& shown);

/// What terrifying contains, with a button for each answer.
[[nodiscard]] Node forewarning(Node refuse, Phrase accept);

}  // namespace firelight::screens
